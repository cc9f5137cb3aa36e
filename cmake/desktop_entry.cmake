# Fills in the Exec line of an installed desktop entry. A desktop's PATH often lacks the folder that
# the program is in, and that folder is not known until the install: `--prefix` may change it.

# `text` as one argument of an Exec line, by the rules of the Desktop Entry Specification.
function(desktop_entry_quote text result)
    if(NOT text MATCHES "^[-+./0-9A-Z_a-z]+$")
        string(REGEX REPLACE "([\"`$\\\\])" "\\\\\\1" text "${text}")
        # The file's own escapes are undone before the quotes are, so each backslash is doubled.
        string(REPLACE "\\" "\\\\" text "${text}")
        string(REPLACE "%" "%%" text "${text}")
        set(text "\"${text}\"")
    endif()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(desktop_entry_set_command entry command)
    file(READ "${entry}" text)
    string(REGEX MATCH "\nExec=[^\n]*" old "${text}")
    string(REPLACE "${old}" "\nExec=${command} %f" text "${text}")
    file(WRITE "${entry}" "${text}")
endfunction()

# For a program whose absolute path is known.
function(desktop_entry_use_program entry program)
    desktop_entry_quote("${program}" command)
    desktop_entry_set_command("${entry}" "${command}")
endfunction()

# For a tree that may be unpacked anywhere. The desktop replaces %k with the entry's own path, from
# which the program is found. An entry that was copied out of the tree still searches the PATH.
function(desktop_entry_use_folder entry program_folder)
    get_filename_component(entry_folder "${entry}" DIRECTORY)
    file(RELATIVE_PATH way "${entry_folder}" "${program_folder}")
    desktop_entry_quote(
        "PATH=$(dirname \"$(readlink -f \"$0\")\")/${way}:$PATH exec kodama \"$@\"" script)
    desktop_entry_set_command("${entry}" "/bin/sh -c ${script} %k")
endfunction()

# For `cmake --install`. Each folder is absolute, or relative to the prefix.
function(desktop_entry_finish_install entry_folder program_folder)
    get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
    get_filename_component(entry "${entry_folder}/kodama.desktop" ABSOLUTE BASE_DIR "${prefix}")
    get_filename_component(program "${program_folder}/kodama" ABSOLUTE BASE_DIR "${prefix}")
    desktop_entry_use_program("$ENV{DESTDIR}${entry}" "${program}")
endfunction()
