/* The three streets, each 100 by 10 tiles, of which the bottom three rows are floor. A capital is
 * a prop, which stands on the bottom left corner of its tile; anything else is a material. */
#include "data/brawler/docks.h"
#include "data/brawler/factory.h"
#include "data/brawler/town.h"
#include "games/brawler/scenery.h"

/* clang-format off */
#define FILL(name) {TILE_FILL, &art_brawler_##name, NULL}
#define WALL(name) {TILE_WALL, &art_brawler_##name, NULL}
#define PROP(name) {TILE_PROP, &art_brawler_##name, NULL}
#define FLICKERING(name, other) {TILE_PROP, &art_brawler_##name, &art_brawler_##other}

const struct scenery brawler_sceneries[STREETS] = {
    {
        .sky = {
            {.bottom = -60, .colour = COLOUR_BLACK, .paper = COLOUR_BLACK},
            {.bottom = 20, .colour = COLOUR_NIGHT, .paper = COLOUR_BLACK},
            {.bottom = 70, .colour = COLOUR_MIDNIGHT, .paper = COLOUR_BLACK},
            {.bottom = 105, .colour = COLOUR_PLUM, .paper = COLOUR_BLACK},
            {.bottom = 170, .colour = COLOUR_PURPLE, .paper = COLOUR_BLACK},
        },
        .stars_above = 70,
        .orb = &art_brawler_town_moon, .orb_at = {270, 35},
        .layers = {
            {.material = &art_brawler_town_clouds,
             .top = -150, .bottom = -120, .percent = 5, .drift = 2},
            {.material = &art_brawler_town_airship,
             .top = -70, .bottom = -40, .percent = 10, .drift = 6},
            {.material = &art_brawler_town_towers,
             .top = 40, .bottom = 170, .percent = 20},
            {.material = &art_brawler_town_roofs,
             .top = 100, .bottom = 170, .percent = 50},
            {.material = &art_brawler_town_embankment,
             .top = 240, .bottom = 260, .percent = 100},
            {.material = &art_brawler_town_canal,
             .top = 260, .bottom = PIT_DEEP, .percent = 120},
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
        .sky = {
            {.bottom = -70, .colour = COLOUR_MIDNIGHT, .paper = COLOUR_BLACK},
            {.bottom = 10, .colour = COLOUR_PLUM, .paper = COLOUR_BLACK},
            {.bottom = 48, .colour = COLOUR_PURPLE, .paper = COLOUR_BLACK},
            {.bottom = 74, .colour = COLOUR_ORCHID, .paper = COLOUR_BLACK},
            {.bottom = 98, .colour = COLOUR_SALMON, .paper = COLOUR_BLACK},
            {.bottom = 120, .colour = COLOUR_PEACH, .paper = COLOUR_BLACK},
        },
        .stars_above = -30,
        .orb = &art_brawler_docks_sun, .orb_at = {215, 70},
        .layers = {
            {.material = &art_brawler_docks_gulls,
             .top = -60, .bottom = -30, .percent = 10, .drift = 8},
            {.material = &art_brawler_docks_clouds,
             .top = 40, .bottom = 70, .percent = 5},
            {.material = &art_brawler_docks_harbour,
             .top = 60, .bottom = 120, .percent = 20},
            {.material = &art_brawler_docks_sea,
             .top = 120, .bottom = 170, .percent = 50, .drift = 4},
            {.material = &art_brawler_docks_water,
             .top = 240, .bottom = PIT_DEEP, .percent = 120},
            {.material = &art_brawler_docks_piles,
             .top = 240, .bottom = 300, .percent = 100},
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
            {.material = &art_brawler_factory_hall,
             .top = SKY_HIGH, .bottom = 170, .percent = 20},
            {.material = &art_brawler_factory_works,
             .top = 60, .bottom = 170, .percent = 45},
            {.material = &art_brawler_factory_line,
             .top = 30, .bottom = 92, .percent = 70, .drift = 8},
            {.material = &art_brawler_factory_pit,
             .top = 240, .bottom = PIT_DEEP, .percent = 60},
            {.material = &art_brawler_factory_truss,
             .top = 240, .bottom = 270, .percent = 100},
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
