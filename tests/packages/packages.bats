#!/usr/bin/env bats
# What is installed works by itself, outside the checkout. tests/full/bare.bats lets apt install it.

load ../e2e/helpers
load ../e2e/display

setup_file() {
  cpack --config "${MARBLES_BUILD:?}/CPackConfig.cmake" -B "$BATS_FILE_TMPDIR"
  for package in "$BATS_FILE_TMPDIR"/*.deb; do dpkg --extract "$package" "$BATS_FILE_TMPDIR/système"; done
  export usr=$BATS_FILE_TMPDIR/système/usr
  PATH=$usr/bin:${PATH//"$MARBLES_BUILD/bin"/}
}

needs() { dpkg --field "$BATS_FILE_TMPDIR/$1"_*.deb Depends; }

@test "the server's package needs no graphics, and the game's no database server" {
  [[ $(needs marbles) == *libsdl2* && $(needs marbles) != *libpq* ]]
  [[ $(needs marbles-server) == *libpq* && $(needs marbles-server) != *libsdl2* ]]
}

@test "each program comes with the changelog and the notices of the libraries compiled into it" {
  for program in marbles marbles-server; do
    [[ -s $usr/share/doc/$program/CHANGELOG.md ]]
    listed=$(grep -cE "\| (Both.*|.$program.) \|$" "$usr/share/doc/$program/NOTICES.md")
    same "$(grep -li copyright "$usr/share/doc/$program"/notices/* | wc -l)" "$listed"
  done
}

@test "a marbles:// link opens the game through its desktop entry" {
  desktop-file-validate "$usr/share/applications/marbles.desktop"
  [[ -s $usr/share/icons/hicolor/scalable/apps/marbles.svg ]]
  update-desktop-database "$usr/share/applications"
  start_display
  HOME=$PWD XDG_DATA_DIRS=$usr/share start xdg-open 'marbles://watch?seed=a%20link&racers=3'
  eventually find_window
  started+=("$(xdotool getwindowpid "${window:?}")")
  eventually title_matches 'a link'
}

@test "the man pages have every command and option" {
  for program in marbles marbles-server; do
    MANPATH=$usr/share/man MANWIDTH=200 run -0 --separate-stderr man --warnings "$program"
    same "${stderr:-}" ''
    commands=$("$program" --help | sed -n '/^Subcommands:/,/^$/ s/^  \([a-z-]\+\) .*/\1/p')
    options=$(for command in '' $commands; do "$program" ${command:+"$command"} --help; done | grep -oE -- '--[a-z-]+')
    (($(wc -l <<<"$commands") > 5))
    for word in $commands $options; do
      grep -qE -- "^ {7}(\S.*[ ,|])?$word([ ,]|$)" <<<"$output" || same 'not in the man page' "$word"
    done
  done
}

@test "a pilot built against cmake --install's copy of the core beats the autopilot, and is accepted" {
  cmake --install "$MARBLES_BUILD" --prefix "$PWD/prefix"
  cmake -S prefix/share/doc/libmarbles-dev/examples/pilot -B pilot -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" \
    -DCMAKE_CXX_FLAGS='-O2 -march=native'
  cmake --build pilot
  pilot/pilot hello >log.json 2>distance

  PATH=$PWD/prefix/bin:$PATH
  start_server
  marbles run --seed hello --name Autopilot
  marbles submit --server "${url:?}"
  marbles run --seed hello --inputs log.json -o pilot.mrun
  same "$(marbles submit pilot.mrun --server "$url" --json | jq -r '"\(.distance_mm) mm, \(.personal_best)"')" "$(<distance), true"
}
