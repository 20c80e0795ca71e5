# Turns the files under data/sound/ into the tables of src/sound/piece.h, and fails on a bad note,
# a bar of the wrong length, or a tune whose tracks end apart. docs/sound.md describes the format.

BEGIN {
    STEPS_A_BAR = 16
    MAX_TRACKS = 7
    NOTE = "^~?[a-g][#b]?[0-8](:[1-9a-f][1-9a-f]?[1-9a-f]?)?$"
    # Each setting of an instrument: name, least, most, default.
    setting_count = split("volume 1 400 100, attack 1 2000 2, decay 1 9000 200, " \
        "sustain 0 100 0, release 1 2000 30, duty 5 50 50, sweep 0 40 0, bend -60 60 0, " \
        "settle 1 2000 60, slide -900 900 0, vibrato 0 1200 0, rate 1 60 6, " \
        "arpeggio 5 500 30, lowpass 0 20000 0, highpass 0 20000 0", settings, ", ")
    for (i = 1; i <= setting_count; i++) {
        split(settings[i], words, " ")
        settings[i] = words[1]
        least[words[1]] = words[2]
        most[words[1]] = words[3]
        usual[words[1]] = words[4]
    }
    print "/* Made by build-aux/sound.awk. Edit the files under data/sound/ instead. */"
    print "#include \"sound/piece.h\"\n"
}

function here() {
    return FILENAME ":" FNR
}

function die_at(place, message) {
    printf "%s: %s\n", place, message > "/dev/stderr"
    failed = 1
    exit 1
}

function die(message) {
    die_at(here(), message)
}

function number(text, low, high, what) {
    if (text !~ /^[-+]?[0-9]+$/ || text + 0 < low + 0 || text + 0 > high + 0) {
        die(what " is a number from " low " to " high ", not '" text "'")
    }
    return text + 0
}

function pitch_of(note,    accidental) {
    sub(/^~/, "", note)
    sub(/:.*/, "", note)
    accidental = (note ~ /^.#/) - (note ~ /^.b/)
    return index("c d ef g a b", substr(note, 1, 1)) + 11 + accidental + \
        12 * substr(note, length(note))
}

function chord_of(note,    digits, list, i) {
    digits = index(note, ":") ? substr(note, index(note, ":") + 1) : ""
    list = "0"
    for (i = 1; i <= length(digits); i++) {
        list = list ", 0x" substr(digits, i, 1)
    }
    return (length(digits) + 1) ", {" list "}"
}

# The wave is in field `first`, and pairs of setting and value follow it.
function add_instrument(name, first,    value, i, row) {
    if (name in instrument_number) {
        die("there is already an instrument or drum called " name)
    }
    if ($first !~ /^(pulse|triangle|noise)$/) {
        die("the wave is pulse, triangle or noise, not '" $first "'")
    }
    for (i = 1; i <= setting_count; i++) {
        value[settings[i]] = usual[settings[i]]
    }
    for (i = first + 1; i <= NF; i += 2) {
        if (!($i in usual)) {
            die("'" $i "' is not a setting of an instrument")
        }
        value[$i] = number($(i + 1), least[$i], most[$i], $i)
    }
    if (value["sweep"] >= value["duty"] + 0) {
        die("the sweep must be less than the duty")
    }
    row = "    {.wave = WAVE_" toupper($first)
    for (i = 1; i <= setting_count; i++) {
        row = row ", ." settings[i] " = " value[settings[i]]
    }
    instrument_number[name] = instrument_count++
    instrument_rows = instrument_rows row "},\n"
}

function instrument_called(name) {
    if (!(name in instrument_number)) {
        die("there is no instrument called '" name "'")
    }
    return instrument_number[name]
}

# Phrases and tracks are both lists of steps. `list` names the one that is being read.
function start_list(name) {
    list = name
    size[list] = 0
}

function add_step(token, shift) {
    if (token ~ NOTE && (pitch_of(token) + shift < 12 || pitch_of(token) + shift > 120)) {
        die(token " is moved out of hearing")
    }
    step_token[list, size[list]] = token
    step_shift[list, size[list]++] = shift
}

# NAME, then perhaps +SEMITONES or -SEMITONES, then perhaps *TIMES.
function add_phrase(word,    name, times, shift, i) {
    name = word
    times = 1
    if (match(name, /\*[1-9][0-9]?$/)) {
        times = substr(name, RSTART + 1) + 0
        name = substr(name, 1, RSTART - 1)
    }
    if (match(name, /[-+][0-9]+$/)) {
        shift = substr(name, RSTART) + 0
        name = substr(name, 1, RSTART - 1)
    }
    name = piece_place "/" name
    if (!(name in size) || name == list) {
        die("'" word "' is not a note, a drum or an earlier phrase")
    }
    while (times-- > 0) {
        for (i = 0; i < size[name]; i++) {
            add_step(step_token[name, i], step_shift[name, i] + shift)
        }
    }
}

function add_steps(first,    i, bar_start) {
    if (list == "") {
        die("notes belong to a phrase or a track")
    }
    bar_start = -1
    for (i = first; i <= NF; i++) {
        if ($i == "|") {
            if (bar_start >= 0 && size[list] - bar_start != STEPS_A_BAR) {
                die("a bar has " STEPS_A_BAR " steps, but one here has " (size[list] - bar_start))
            }
            bar_start = size[list]
        } else if ($i ~ NOTE || $i == "-" || $i == "." || $i in drum_note) {
            add_step($i, 0)
        } else {
            add_phrase($i)
        }
    }
}

function print_note(start, steps,    token, shift, instrument) {
    token = step_token[list, start]
    shift = step_shift[list, start]
    instrument = track_instrument
    if (token in drum_note) {
        instrument = instrument_number[token]
        token = drum_note[token]
        shift = 0
    } else if (instrument == "") {
        die_at(track_place, "a track of drums cannot play " token)
    }
    if (steps > 255) {
        die_at(track_place, token " is held for more than 255 steps")
    }
    printf "    {%d, %d, %d, %d, %d, %s},\n", start, steps, instrument,
        pitch_of(token) + shift, (token ~ /^~/), chord_of(token)
}

function add_track_row(volume, delay) {
    if (++track_count > MAX_TRACKS) {
        die_at(track_place, "a piece has at most " MAX_TRACKS " tracks, counting echoes")
    }
    track_rows = track_rows sprintf("{notes_%d, %d, %d, %d}, ", lists, note_count, volume, delay)
    if (!loops && size[list] + delay > piece_steps) {
        piece_steps = size[list] + delay
    }
}

function finish_track(    i, steps) {
    if (list != "track") {
        return
    }
    if (loops && piece_steps && size[list] != piece_steps) {
        die_at(track_place, "this track has " size[list] " steps, but the first has " piece_steps)
    }
    print "static const struct note notes_" (++lists) "[] = {"
    note_count = 0
    for (i = 0; i < size[list]; i += steps) {
        for (steps = 1; i + steps < size[list] && step_token[list, i + steps] == "-"; steps++) {
        }
        if (step_token[list, i] !~ /^[-.]$/) {
            print_note(i, steps)
            note_count++
        }
    }
    print "};"
    if (note_count == 0) {
        die_at(track_place, "this track has no notes")
    }
    if (loops) {
        piece_steps = size[list]
    }
    add_track_row(track_volume, 0)
    if (echo_delay) {
        add_track_row(echo_volume, echo_delay)
    }
}

function finish_piece() {
    finish_track()
    if (piece != "" && track_count == 0) {
        die_at(piece_place, piece " has no tracks")
    }
    if (piece != "") {
        piece_rows = piece_rows "    {\"" piece "\", " loops ", " solo ", " \
            int(step_microseconds) ", " swing ", " piece_steps ", " track_count ", {" \
            track_rows "}},\n"
    }
    piece = list = track_rows = ""
    piece_steps = track_count = swing = solo = 0
}

function start_piece(is_tune) {
    finish_piece()
    if ($2 !~ /^[a-z][a-z_.]*$/ || ($1, $2) in taken) {
        die("'" $2 "' is taken, or is not a name in small letters, dots and underscores")
    }
    piece = $2
    taken[$1, $2] = 1
    piece_place = here()
    loops = is_tune
}

FNR == 1 { finish_piece() }

{ sub(/(^|[ \t])#.*/, "") }

NF == 0 { next }

/^[ \t]/ { add_steps(1); next }

$1 == "instrument" { add_instrument($2, 3); next }

$1 == "drum" && $2 ~ /^[A-Za-z]$/ && $3 ~ NOTE {
    add_instrument($2, 4)
    drum_note[$2] = $3
    next
}

$1 == "tune" && $3 == "tempo" && (NF == 4 || (NF == 6 && $5 == "swing")) {
    start_piece(1)
    step_microseconds = 15000000 / number($4, 40, 300, "the tempo")
    swing = NF == 6 ? number($6, 0, 50, "the swing") : 0
    next
}

$1 == "effect" && $3 == "step" && (NF == 4 || (NF == 5 && $5 == "solo")) {
    start_piece(0)
    solo = NF == 5
    step_microseconds = 1000 * number($4, 5, 1000, "the step")
    next
}

$1 == "phrase" && piece != "" {
    finish_track()
    if ($2 !~ /^[a-z][a-z_0-9][a-z_0-9]+$/ || $2 ~ NOTE || (piece_place "/" $2) in size) {
        die("'" $2 "' is taken, too short, or too like a note to name a phrase")
    }
    start_list(piece_place "/" $2)
    add_steps(3)
    next
}

$1 == "track" && piece != "" {
    finish_track()
    track_place = here()
    track_instrument = $2 == "drums" ? "" : instrument_called($2)
    track_volume = number($3, 1, 200, "the volume")
    echo_delay = $4 == "echo" ? number($5, 1, STEPS_A_BAR, "the echo's delay") : 0
    echo_volume = echo_delay ? number($6, 1, 200, "the echo's volume") : 0
    start_list("track")
    add_steps(echo_delay ? 7 : 4)
    next
}

{ die("this is not an instrument, drum, tune, effect, phrase or track as docs/sound.md has them") }

END {
    if (failed) {
        exit 1
    }
    finish_piece()
    print "\nconst struct instrument instruments[] = {\n" instrument_rows "};\n"
    print "const struct piece pieces[] = {\n" piece_rows "};\n"
    print "const int piece_count = sizeof pieces / sizeof *pieces;"
}
