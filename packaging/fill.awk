# awk -v form=FORM -f fill.awk TABLE TEMPLATE: prints the template with each line such as @OPTIONS@
# replaced by text made from the table of describe.sh. FORM is bash, zsh, fish or man.
BEGIN { FS = "\t" }

function add(part, text) { parts["@" part "@"] = parts["@" part "@"] text }

# For use between single quotes.
function quoted(text) { gsub(/'/, "'\\''", text); return text }

function escaped(text, special) { gsub(special, "\\\\&", text); return text }

function bash_row(    words) {
    if (kind == "command") add("COMMANDS", "        " name "\n")
    if (kind == "usage" && $3 ~ /INPUT/) add("OPTIONS", "    '" name " input') echo FILE ;;\n")
    if (kind != "option") return
    flags[name] = flags[name] " --" long
    if (long == "help") add("OPTIONS", "    '" name " options') echo" flags[name] " ;;\n")
    if (value == "") return
    words = choices != "" ? choices : takes_file ? "FILE" : "VALUE"
    add("OPTIONS", "    '" name " --" long "'" (letter != "" ? " | '" name " -" letter "'" : "") \
        ") echo " words " ;;\n")
}

function zsh_row(    rest) {
    if (kind == "command") add("COMMANDS", "    '" name ":" quoted($3) "'\n")
    if (kind == "usage") {
        add("OPTIONS", "(" name ")\n")
        if ($3 ~ /INPUT/) add("OPTIONS", "    options+=('*:input:_files')\n")
    }
    if (kind != "option") return
    rest = "[" escaped(help, "[][]") "]"
    if (value != "") rest = rest ":" value ":" (choices != "" ? "(" choices ")" : takes_file ? "_files" : " ")
    if (letter != "") add("OPTIONS", "    options+=('-" letter (value != "" ? "+" : "") quoted(rest) "')\n")
    add("OPTIONS", "    options+=('--" long (value != "" ? "=" : "") quoted(rest) "')\n")
    if (long == "help") add("OPTIONS", "    ;;\n")
}

function fish_row(    start) {
    start = "complete -c nonet -n '__nonet_runs " name "'"
    if (kind == "command") add("COMMANDS", "    printf '%s\\t%s\\n' " name " '" quoted($3) "'\n")
    if (kind == "usage" && $3 ~ /INPUT/) add("OPTIONS", start " -F\n")
    if (kind != "option") return
    add("OPTIONS", start (letter != "" ? " -s " letter : "") " -l " long \
        (value == "" ? "" : choices != "" ? " -xa '" choices "'" : takes_file ? " -rF" : " -x") \
        " -d '" quoted(help) "'\n")
}

# scdoc gives a meaning to these characters, and to most punctuation at the start of a line.
function prose(text) {
    text = escaped(text, "[*_\\\\]")
    sub(/^ +/, "", text)
    return text ~ /^[][#;|.:`-]/ ? "\\" text : text
}

function man_row() {
    if (kind == "usage") add("COMMANDS", "## nonet " name " " $3 "\n\n")
    if (kind == "about") add("COMMANDS", prose($3) "\n")
    if (kind == "option" && previous == "about") add("COMMANDS", "\n")
    if (kind == "option" && long != "help")
        add("COMMANDS", (letter != "" ? "*-" letter "*, " : "") "*--" long "*" \
            (value != "" ? " _" value "_" : "") "\n\t" prose(help) "\n\n")
    if (kind == "example" && previous != "example") add("COMMANDS", "```\n")
    if (kind == "example") add("COMMANDS", escaped($3, "[\\\\]") "\n")
    if (kind == "command" && previous == "example") add("COMMANDS", "```\n\n")
    previous = kind
}

NR == FNR {
    kind = $1; name = $2; letter = $3; long = $4; value = $5; choices = $6; help = $7
    takes_file = value == "FILE" || value == "FOLDER" || value == "GRID"
    if (form == "bash") bash_row()
    if (form == "zsh") zsh_row()
    if (form == "fish") fish_row()
    if (form == "man") man_row()
    next
}

FNR == 1 && previous == "example" { add("COMMANDS", "```\n") }

{ printf "%s", ($0 in parts) ? parts[$0] : $0 "\n" }
