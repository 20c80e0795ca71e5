/* The three streets, each 100 by 10 tiles, of which the bottom three rows are floor. A capital is
 * a prop, which stands on the bottom left corner of its tile; anything else is a material. */
#include "data/brawler/docks.h"
#include "data/brawler/factory.h"
#include "data/brawler/town.h"
#include "games/brawler/scenery.h"

/* clang-format off */
#define FILL(name) {TILE_FILL, &art_##name, NULL}
#define WALL(name) {TILE_WALL, &art_##name, NULL}
#define PROP(name) {TILE_PROP, &art_##name, NULL}
#define FLICKERING(name, other) {TILE_PROP, &art_##name, &art_##other}

const struct scenery street_sceneries[STREETS] = {
    {
        .sky = {{-60, COLOUR_BLACK, COLOUR_BLACK}, {20, COLOUR_NIGHT, COLOUR_BLACK},
                {70, COLOUR_MIDNIGHT, COLOUR_BLACK}, {105, COLOUR_PLUM, COLOUR_BLACK},
                {170, COLOUR_PURPLE, COLOUR_BLACK}},
        .stars_above = 70,
        .orb = &art_town_moon, .orb_at = {270, 35},
        .layers = {
            /* material            top   bottom    percent drift */
            {&art_town_clouds,     -150, -120,     5,      2},
            {&art_town_airship,    -70,  -40,      10,     6},
            {&art_town_towers,     40,   170,      20,     0},
            {&art_town_roofs,      100,  170,      50,     0},
            {&art_town_embankment, 240,  260,      100,    0},
            {&art_town_canal,      260,  PIT_DEEP, 120,    0},
        },
        .legend = {
            ['#'] = WALL(town_brick), ['='] = WALL(town_brick_roof),
            [':'] = WALL(town_stone), ['~'] = WALL(town_stone_roof),
            ['x'] = FILL(town_railing), ['_'] = FILL(town_parapet),
            ['\''] = FILL(town_pavement), ['.'] = FILL(town_road), ['-'] = FILL(town_road_line),
            ['A'] = FLICKERING(town_arcade, town_arcade_lit), ['B'] = PROP(town_bins),
            ['D'] = PROP(town_door), ['H'] = FLICKERING(town_hotel, town_hotel_dim),
            ['L'] = PROP(town_lamp), ['M'] = PROP(town_mart), ['N'] = PROP(town_noodles),
            ['O'] = PROP(town_manhole), ['P'] = PROP(town_poster), ['S'] = PROP(town_shutter),
            ['T'] = PROP(town_tank), ['U'] = PROP(town_puddle), ['V'] = PROP(town_window),
            ['W'] = PROP(town_window_lit),
        },
        .map = {
            "                                                                                                    ",
            "=========         T   ======         T        ~~~~~~~~~       T     ~~~~~                =========  ",
            "#########     ~~~~~~~~######     ========     :::::::::     ========:::::     ~~~~~~~    #########  ",
            "#W#V#W#V#     ::::::::#V#W##     ##W##V##     :V:W:V:W:     ###W#V##:W:V:     ::W:V::    #######W#  ",
            "#########     :::::::H#####H     ########     :::::::::     ########:::::     ::::::H    #########  ",
            "#########xxxxx::::::::######xxxxx########xxxxx:::::::::xxxxx########:::::xxxxx:::::::xxxx#########xx",
            "#N#####D#_L_B_:A::::::#P#D##__L__#S####P#B_L__:M:::::D:__L__#N####P#::D::B_L__:S:::P:__L_#A#####D#__",
            "''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''''",
            "............O....U...................U......O..................U..........O................U........",
            "----------------------------------------------------------------------------------------------------",
        },
    },
    {
        .sky = {{-70, COLOUR_MIDNIGHT, COLOUR_BLACK}, {10, COLOUR_PLUM, COLOUR_BLACK},
                {48, COLOUR_PURPLE, COLOUR_BLACK}, {74, COLOUR_ORCHID, COLOUR_BLACK},
                {98, COLOUR_SALMON, COLOUR_BLACK}, {120, COLOUR_PEACH, COLOUR_BLACK}},
        .stars_above = -30,
        .orb = &art_docks_sun, .orb_at = {215, 70},
        .layers = {
            {&art_docks_gulls,   -60, -30,      10,  8},
            {&art_docks_clouds,  40,  70,       5,   0},
            {&art_docks_harbour, 60,  120,      20,  0},
            {&art_docks_sea,     120, 170,      50,  4},
            {&art_docks_water,   240, PIT_DEEP, 120, 0},
            {&art_docks_piles,   240, 300,      100, 0},
        },
        .legend = {
            ['|'] = WALL(docks_iron), ['/'] = WALL(docks_iron_roof),
            ['_'] = FILL(docks_rail), ['-'] = FILL(docks_planks_edge), ['='] = FILL(docks_planks),
            ['B'] = PROP(docks_barrels), ['C'] = PROP(docks_rope), ['D'] = PROP(docks_gate),
            ['G'] = PROP(docks_box_green), ['K'] = PROP(docks_crane), ['O'] = PROP(docks_lifebuoy),
            ['R'] = PROP(docks_box_red), ['S'] = PROP(docks_skylight), ['T'] = PROP(docks_tug),
            ['U'] = PROP(docks_box_blue),
        },
        .map = {
            "                                                                                                    ",
            "                                        //////////                        /////////                 ",
            "////////                                |S||S||S||                        |S||||S||                 ",
            "||||||||                                ||||||||||                        |||||||||                 ",
            "||||||||               G                ||||||||||   U                    |||||||||   U             ",
            "||||||O|                                |O||||||O|                        |O|||||O|                 ",
            "|D||||||B____T_______R___U___B_K________||D|||||||_G___R___T____K___U___B_||D||||||_R___G____T______",
            "-----------C------------------------C-------------------------C-----------------------------C-------",
            "====================================================================================================",
            "====================================================================================================",
        },
    },
    {
        .layers = {
            {&art_factory_hall,  SKY_HIGH, 170,      20,  0},
            {&art_factory_works, 60,       170,      45,  0},
            {&art_factory_line,  30,       92,       70,  8},
            {&art_factory_pit,   240,      PIT_DEEP, 60,  0},
            {&art_factory_truss, 240,      270,      100, 0},
        },
        .legend = {
            ['#'] = WALL(factory_plate), ['o'] = FILL(factory_pipe),
            ['/'] = FILL(factory_deck_edge), ['.'] = FILL(factory_deck),
            ['C'] = FLICKERING(factory_console, factory_console_lit), ['D'] = PROP(factory_danger),
            ['F'] = FLICKERING(factory_furnace, factory_furnace_hot),
            ['G'] = FLICKERING(factory_gate, factory_gate_dim), ['I'] = PROP(factory_girder),
            ['R'] = PROP(factory_grate), ['V'] = PROP(factory_vat),
        },
        .map = {
            "                                                                                                    ",
            "                                                                                                    ",
            "                                                                                                    ",
            "                                                                                                    ",
            "ooooooooo             ooooooDooo             ooooooDoo              oooDoooo        oooooooooooooooo",
            "#########             ##########             #########              ########        ################",
            "##C###V#IoooFoooooVooI#V#V#C####oIoooFooooooI#V#V#C###oIoooFooooVooI##C###V#oIoVoVoI#C##G#######V##I",
            "////////////////////////////////////////////////////////////////////////////////////////////////////",
            "..........R........................R.........................R........................R.............",
            "....................R...........................R........................R.....................R....",
        },
    },
};
/* clang-format on */
