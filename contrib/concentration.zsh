#compdef concentration

_concentration_decks() {
    compadd cards pictures letters sums
    _files
}

_arguments -s \
    {-p+,--players=}'[people playing]:people:(0 1 2 3 4)' \
    {-n+,--pairs=}'[sets to deal]:sets: ' \
    {-k+,--set-size=}'[cards in a set]:cards:(2 3 4)' \
    {-m+,--match=}'[what makes playing cards match]:rule:(card value color)' \
    '*'{-c+,--computer=}'[seat a computer]:level:(easy medium hard perfect master)' \
    {-d+,--deck=}'[deck to deal from]:deck:_concentration_decks' \
    '--columns=[columns of the file that become cards]:columns: ' \
    '--header=[whether the first row names the columns]:header:(yes no)' \
    '--separator=[what stands between the columns]:separator: ' \
    {-s+,--seed=}'[this deal again]:seed: ' \
    '*--name=[name the next person]:name: ' \
    '*--nudges=[nudges for the person last named]:count: ' \
    '--learn[learn the deck]' \
    '--ladder[climb from 2 pairs to 52 with three lives]' \
    '--daily[play the deal of the day]' \
    {-r,--resume}'[go on with the latest unfinished game]' \
    {-l,--line}'[plain lines in and out]' \
    '--ascii[draw with ASCII only]' \
    '--no-color[use no colour]' \
    '--no-mouse[leave the mouse to the terminal]' \
    '--no-animation[draw no frames in between]' \
    '--clock[show a running clock]' \
    '--delay=[time between the cards of a computer]:milliseconds: ' \
    '--scores[print the records]' \
    '--study[print statistics of the game]' \
    '--games=[games to study]:games: ' \
    '--csv[print the study as CSV]' \
    '--list[print the sets of the deck]' \
    '--host=[open a shared table]:table: ' \
    '*--allow=[let a user join the table]:user:_users' \
    '--join=[take a seat at a shared table]:table: ' \
    '(- *)'{-h,--help}'[print the help]' \
    '(- *)'{-V,--version}'[print the version]'
