# shellcheck shell=bash
# Bash completion for gridmax. The words come from --help, so they are never out of date.

# The first word of each line under a heading of the help.
_gridmax_section() {
  "${COMP_WORDS[0]}" "${@:2}" --help 2>/dev/null | sed -n "/^$1:/,/^\$/s/^  \(-., \)\{0,1\}\([^ ]*\).*/\2/p"
}

_gridmax() {
  local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --lang) choices="en ko" ;;
    --language) choices="c cpp java python pypy javascript csharp kotlin go rust" ;;
    --orientations) choices="all rotations fixed" ;;
    --pattern) choices=$(_gridmax_section "Patterns of ${COMP_WORDS[2]//[^a-z]/}" gen) ;;
    --format) [[ $command == export ]] && choices="kattis oj" || choices="text svg html" ;;
    *)
      if ((COMP_CWORD == 1)); then
        choices="$(_gridmax_section Commands) --help --version"
      elif [[ $word == -* ]]; then
        choices="$(_gridmax_section Flags "$command") --help"
      elif ((COMP_CWORD == 2)) && [[ $command != limits ]]; then
        choices=$(_gridmax_section Puzzles)
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _gridmax gridmax
