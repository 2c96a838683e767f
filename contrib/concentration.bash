# bash completion for concentration(6)

_concentration() {
    local word=$2 previous=$3 choices=
    local options=( -p --players -n --pairs -k --set-size -m --match -c --computer -d --deck
        --columns --header --separator
        -s --seed --name --nudges -r --resume -l --line --ascii --no-color --no-mouse --no-animation --clock --delay
        --learn --ladder --daily --scores --study --games --csv --list --host --allow --join -h --help -V --version )

    COMPREPLY=()
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    -p | --players) choices='0 1 2 3 4' ;;
    -k | --set-size) choices='2 3 4' ;;
    -m | --match) choices='card value color' ;;
    -c | --computer) choices='easy medium hard perfect master' ;;
    -d | --deck)
        choices='cards pictures letters sums'
        compopt -o filenames
        mapfile -t COMPREPLY < <(compgen -f -- "$word")
        ;;
    --allow) choices=$(compgen -u) ;;
    --header) choices="yes no" ;;
    --columns | --separator) ;;
    -n | --pairs | -s | --seed | --name | --nudges | --delay | --games | --host | --join) ;;
    *) choices=${options[*]} ;;
    esac
    COMPREPLY+=($(compgen -W "$choices" -- "$word"))
}

complete -F _concentration concentration
