# Turns one .art file into C (emit=source) or its declarations (emit=header), and fails on a sprite
# that is ragged, lacks one of its two forms, or uses a letter that is not in the palette.
# docs/art.md describes the format.

BEGIN {
    CLEAR = "."
    while ((getline line < palette) > 0) {
        if (match(line, /COLOUR_[A-Z0-9_]+ = '.'/)) {
            known[substr(line, RSTART + RLENGTH - 2, 1)] = 1
        }
    }
    print "/* Made by build-aux/art.awk. Edit the .art file instead. */"
    print "#include <stddef.h>\n\n#include \"core/sprite.h\"\n"
}

function die(message) {
    printf "%s:%d: %s: %s\n", FILENAME, FNR, name, message > "/dev/stderr"
    failed = 1
    exit 1
}

function repeat(text, count,    result) {
    result = ""
    while (count-- > 0) {
        result = result text
    }
    return result
}

function checked_colours(row,    x) {
    gsub(/ /, CLEAR, row)
    for (x = 1; x <= length(row); x++) {
        if (!(substr(row, x, 1) in known)) {
            die("'" substr(row, x, 1) "' is not a colour in palette.h")
        }
    }
    return row
}

function start_row(row_width) {
    if (height > 0 && row_width != width) {
        die("this row is " row_width " wide, but those above are " width)
    }
    width = row_width
    height++
}

function add_pixel_row(line) {
    if (line !~ /^\|[^|]+\|$/) {
        die("a row of pixels is |colours|")
    }
    start_row(length(line) - 2)
    colours[height] = checked_colours(substr(line, 2, width))
}

# Glyphs may include '|', so the width is read from the last block, which cannot.
function add_cell_row(line,    block) {
    if (line ~ /[^ -~]/ || !match(line, / \|[^|]+\|$/)) {
        die("a row of cells is |glyphs| |inks| or |glyphs| |inks| |papers|, in 7-bit ASCII")
    }
    start_row(RLENGTH - 3)
    block = width + 3
    if (substr(line, block - 1, 3) != "| |" ||
        (length(line) != 2 * block - 1 && length(line) != 3 * block - 1)) {
        die("the blocks of this row differ in width")
    }
    glyphs[height] = substr(line, 2, width)
    colours[height] = checked_colours(substr(line, block + 2, width))
    papers[height] = repeat(CLEAR, width)
    if (length(line) == 3 * block - 1) {
        papers[height] = checked_colours(substr(line, 2 * block + 2, width))
        has_paper = 1
    }
    check_glyphs_have_ink()
}

function check_glyphs_have_ink(    x) {
    for (x = 1; x <= width; x++) {
        if (substr(glyphs[height], x, 1) != " " && substr(colours[height], x, 1) == CLEAR) {
            die("the glyph in column " x " has no ink")
        }
    }
}

function pixel(x, y) {
    return x >= 0 && x < width && y >= 0 && y < height ? substr(colours[y + 1], x + 1, 1) : CLEAR
}

function set_pixel(x, y, colour) {
    if (x < 0 || x >= width || y < 0 || y >= height) {
        die("pixel " x "," y " is outside the picture")
    }
    colours[y + 1] = substr(colours[y + 1], 1, x) colour substr(colours[y + 1], x + 2)
}

# put PART X,Y [mirror] [flip] [turn] [swap FROM TO]
function put_part(    part, at, across, down, turn, from, to, i, x, y, dx, dy, colour) {
    part = $2
    if (!(part in part_height) || split($3, at, ",") != 2) {
        die("put needs a part from further up, and X,Y")
    }
    across = down = 1
    for (i = 4; i <= NF; i++) {
        if ($i == "mirror") {
            across = -1
        } else if ($i == "flip") {
            down = -1
        } else if ($i == "turn") {
            turn = 1
        } else if ($i == "swap" && length($(i + 1)) == length($(i + 2))) {
            from = checked_colours($(++i))
            to = checked_colours($(++i))
        } else {
            die("put does not know '" $i "'")
        }
    }
    for (y = 0; y < part_height[part]; y++) {
        for (x = 0; x < length(part_row[part, y]); x++) {
            colour = substr(part_row[part, y], x + 1, 1)
            if (index(from, colour)) {
                colour = substr(to, index(from, colour), 1)
            }
            dx = (x - part_x[part]) * across
            dy = (y - part_y[part]) * down
            if (colour != CLEAR) {
                set_pixel(anchor_x + at[1] + (turn ? -dy : dx),
                          anchor_y + at[2] + (turn ? dx : dy), colour)
            }
        }
    }
}

function add_outline(colour,    x, y, count, rim_x, rim_y) {
    for (y = 0; y < height; y++) {
        for (x = 0; x < width; x++) {
            if (pixel(x, y) == CLEAR &&
                (pixel(x - 1, y) pixel(x + 1, y) pixel(x, y - 1) pixel(x, y + 1)) != "....") {
                rim_x[++count] = x
                rim_y[count] = y
            }
        }
    }
    for (; count > 0; count--) {
        set_pixel(rim_x[count], rim_y[count], colour)
    }
}

# sign X,Y WxH INK PAPER WORDS
function add_sign(    at, size, words, i) {
    if (form != "pixels" || NF < 6 || split($2, at, ",") != 2 || split($3, size, "x") != 2 ||
        length(checked_colours($4 $5)) != 2) {
        die("a sign follows a sprite's pixels, and is 'sign X,Y WxH INK PAPER WORDS'")
    }
    if (at[1] < 0 || at[2] < 0 || at[1] + size[1] > width || at[2] + size[2] > height) {
        die("this sign is outside the picture")
    }
    words = $6
    for (i = 7; i <= NF; i++) {
        words = words " " $i
    }
    if (words ~ /[^A-Z0-9 &!]/) {
        die("a sign has only capitals, digits, & and !")
    }
    signs = signs "    {{" at[1] + 0 ", " at[2] + 0 ", " size[1] + 0 ", " size[2] + 0 "}, '" $4 \
        "', '" $5 "', \"" words "\"},\n"
    sign_count++
}

# [at X,Y] [zoom PERCENT] [size WxH], from field `first` on
function start_picture(kind, first,    i, pair) {
    form = kind
    width = height = anchor_x = anchor_y = has_paper = 0
    zoom = 100
    for (i = first; i <= NF; i += 2) {
        if ($i == "at" && split($(i + 1), pair, ",") == 2) {
            anchor_x = pair[1] + 0
            anchor_y = pair[2] + 0
        } else if ($i == "zoom" && $(i + 1) > 0) {
            zoom = $(i + 1) + 0
        } else if ($i == "size" && kind != "cells" && split($(i + 1), pair, "x") == 2) {
            width = pair[1] + 0
            while (height < pair[2] + 0) {
                colours[++height] = repeat(CLEAR, width)
            }
        } else {
            die("expected 'at X,Y', 'zoom PERCENT' or 'size WxH', not '" $i "'")
        }
    }
}

function c_string(rows,    y, x, glyph, text) {
    for (y = 1; y <= height; y++) {
        text = text "\n     \""
        for (x = 1; x <= width; x++) {
            glyph = substr(rows[y], x, 1)
            text = text (index("\\\"?", glyph) ? "\\" : "") glyph
        }
        text = text "\""
    }
    return text
}

function picture_initializer(    y, all) {
    for (y = 1; y <= height; y++) {
        all = all colours[y]
    }
    return "    {{" width ", " height "}, {" anchor_x ", " anchor_y "}, " zoom ", " \
        (index(all, CLEAR) ? "false" : "true") ", " (all ~ /[1-4]/ ? "true" : "false") "," \
        c_string(colours) "," (form == "cells" ? c_string(glyphs) : " NULL") "," \
        (has_paper ? c_string(papers) : " NULL") "},\n"
}

# Any pixel picture can be put into a later one, so a sprite's first is kept as a part too.
function end_picture(    y) {
    if (form != "" && height == 0) {
        die("a picture has no rows")
    }
    if (form == "part" || (form == "pixels" && sizes["pixels"] == 0)) {
        part_height[name] = height
        part_x[name] = anchor_x
        part_y[name] = anchor_y
        for (y = 0; y < height; y++) {
            part_row[name, y] = colours[y + 1]
        }
    }
    if (form == "pixels" || form == "cells") {
        sizes[form]++
        pictures[form] = pictures[form] picture_initializer()
    }
    form = ""
}

function end_sprite() {
    end_picture()
    if (!in_sprite) {
        return
    }
    if (!sizes["pixels"] || !sizes["cells"]) {
        die("a sprite needs both 'pixels' and 'cells'")
    }
    print "static const struct picture " name "_pixels[] = {\n" pictures["pixels"] "};"
    print "static const struct picture " name "_cells[] = {\n" pictures["cells"] "};"
    if (sign_count) {
        print "static const struct sign " name "_signs[] = {\n" signs "};"
    }
    print "const struct sprite art_" prefix name " = {" name "_pixels, " sizes["pixels"] ", " \
        name "_cells, " sizes["cells"] ", " (sign_count ? name "_signs, " sign_count : "NULL, 0") \
        "};\n"
    in_sprite = sizes["pixels"] = sizes["cells"] = sign_count = 0
    pictures["pixels"] = pictures["cells"] = signs = ""
}

function set_prefix() {
    if (NF != 2 || $2 !~ /^[a-z][a-z0-9_]*$/ || prefix != "" || name != "") {
        die("a file has one 'prefix NAME', before its sprites and parts")
    }
    prefix = $2 "_"
}

function start_named() {
    end_sprite()
    name = $2
    if (name !~ /^[a-z][a-z0-9_]*$/ || name in part_height) {
        die("a name is new, and made of a-z, 0-9 and _")
    }
}

{ sub(/[ \t\r]+$/, "") }
$1 == "prefix" { set_prefix(); next }
emit == "header" && $1 == "sprite" { print "extern const struct sprite art_" prefix $2 ";" }
emit == "header" || /^(#|$)/ { next }
$1 == "sprite" { start_named(); in_sprite = 1; next }
$1 == "part" { start_named(); start_picture("part", 3); next }
in_sprite && ($1 == "pixels" || $1 == "cells") { end_picture(); start_picture($1, 2); next }
form == "cells" && /^\|/ { add_cell_row($0); next }
form == "" || form == "cells" { die("unexpected line") }
/^\|/ { add_pixel_row($0); next }
$1 == "put" { put_part(); next }
$1 == "sign" { add_sign(); next }
$1 == "outline" && length($2) == 1 { add_outline(checked_colours($2)); next }
{ die("unexpected line") }

END {
    if (failed) {
        exit 1
    }
    end_sprite()
}
