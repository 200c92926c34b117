# The real game in a real window, on a display of its own.

title() { xdotool getwindowname "$window"; }
title_matches() { [[ $(title) =~ $1 ]]; }
find_window() { window=$(xdotool search --name '^Marbles - '); }

start_display() {
  start Xvfb -displayfd 4 -screen 0 1280x720x24 -nolisten tcp -noreset 4>display &>/dev/null
  eventually test -s display
  DISPLAY=:$(<display) && export DISPLAY
  unset WAYLAND_DISPLAY SDL_VIDEODRIVER
}

# Arguments: those of `marbles`. Sets $game_pid.
start_window() {
  [[ -s display ]] || start_display
  start marbles "$@"
  game_pid=${pid:?}
  eventually find_window
  xdotool windowfocus --sync "$window"
}

stop_window() { kill "$game_pid" && wait "$game_pid"; }

# press KEY... PATTERN: presses the keys, and waits until the title matches.
press() {
  xdotool key "${@:1:$#-1}"
  eventually title_matches "${!#}"
}

# The distance in the title of a result, in millimetres.
shown_mm() { title_matches ' ([0-9]+)\.([0-9]{3}) m$' && echo $((10#${BASH_REMATCH[1]}${BASH_REMATCH[2]})); }

# Holds the throttle for that many seconds of a run.
roll() {
  xdotool keydown Up
  eventually title_matches 'racing$'
  sleep "$1"
  xdotool keyup Up
}
