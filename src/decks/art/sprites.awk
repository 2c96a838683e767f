# Turns the drawings in this folder into C. Each begins with a line "= NAME", and ends at the next
# empty line. include/concentration/decks/art.h lists the colours.
function finish(    i) {
    if (name == "")
        return
    printf "static const struct sprite %s = {%d, %d,\n", name, width, height
    for (i = 0; i < height; i++) {
        row = sprintf("%-" width "s", rows[i])
        text = ""
        for (j = 1; j <= width; j++) {
            letter = substr(row, j, 1)
            text = text (index("\\\"?", letter) ? "\\" : "") letter
        }
        printf "    \"%s\\0\"\n", text
    }
    print "};"
    name = ""
}

FNR == 1 || /^$/ { finish() }
name != "" {
    if (name !~ /_lines$/ && (/[^ .a-z]/ || (height > 0 && length($0) != width))) {
        print FILENAME ":" FNR ": this row does not fit " name | "cat >&2"
        exit 1
    }
    rows[height++] = $0
    width = length($0) > width ? length($0) : width
}
name == "" && /^= / { name = $2; width = height = 0 }
END { finish() }
