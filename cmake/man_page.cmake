# Writes PAGE from the help of COMMAND, so that the two cannot differ.
function(append_help)
    execute_process(COMMAND ${COMMAND} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    set(help "${help}" PARENT_SCOPE)
    string(REPLACE "\\" "\\e" text "${help}")
    string(REPLACE "-" "\\-" text "${text}")
    # "  --flag TYPE    what it does" becomes a tagged paragraph, which man wraps.
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)[ \n][ \n]+([^\n]+)" "\n.TP\n.B \\1\n\\3" text "${text}")
    string(REGEX REPLACE "\n+(Usage:|Positionals:|Options:|Subcommands:|Exit status:)" "\n.PP\n\\1" text "${text}")
    string(STRIP "${text}" text)
    file(APPEND ${PAGE} "${text}\n")
endfunction()

file(WRITE ${PAGE} ".TH FUZZ2048 1 \"\" \"fuzz2048 ${VERSION}\"\n.SH NAME\n"
                   "fuzz2048 \\- differential testing and fuzzing of 2048 move logic\n.SH DESCRIPTION\n")
append_help()
string(REGEX MATCHALL "\n  [a-z]+ " verbs "${help}")
foreach(verb IN LISTS verbs)
    string(STRIP ${verb} verb)
    string(TOUPPER ${verb} heading)
    file(APPEND ${PAGE} ".SH ${heading}\n")
    append_help(${verb})
endforeach()
