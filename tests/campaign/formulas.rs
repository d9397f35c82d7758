//! Each of the Infolist's formulas, on values worked by hand.

use bridgecrew::games::campaign::forecast::Conditions;
use bridgecrew::games::campaign::formulas::Race::{
    Amorphous, Avian, Bovinoid, Humanoid, Insectoid, Reptilian, Siliconoid,
};
use bridgecrew::games::campaign::formulas::*;

use crate::campaign::rig::has;

fn forecast(keys: &str) -> String {
    Conditions::default()
        .with(keys.split(' '))
        .map_or_else(|why| why, |conditions| conditions.forecast().to_string())
}

#[test]
fn happiness_changes_are_truncated_toward_zero() {
    // (1000 - 100 - 400 - 30 - 100) / 100, and (1000 - 100 - 1600) / 100 with and without a remainder.
    assert_eq!(happiness_change(10_000, 5, 40, 300), 3);
    assert_eq!(
        [0, 150].map(|works| happiness_change(10_000, 20, 50, works)),
        [-7, -7]
    );
    // 302 / 3 is 100 and not 100.67, which would leave 7.99.
    assert_eq!(happiness_change(10_000, 0, 50, 302), 8);
    // (1000 - 200 - 425 - 75 - 100) / 100, where 151 / 2 is 75.
    assert_eq!(
        [Humanoid, Avian].map(|race| native_happiness_change(40_000, 5, 151, Government(8), race)),
        [2, 12]
    );
}

#[test]
fn the_words_for_happiness_and_climate_change_at_the_tables_edges() {
    assert_eq!(
        [90, 89, 69, 49, 39, 20, 19].map(attitude),
        [
            "happy",
            "calm",
            "unhappy",
            "very angry",
            "rioting",
            "rioting",
            "fighting"
        ]
    );
    assert_eq!(
        [14, 15, 40, 65, 85].map(climate),
        ["arctic", "cool", "warm", "tropical", "desert"]
    );
}

#[test]
fn taxes_round_a_half_to_even_and_stop_at_5000() {
    assert_eq!(
        [250, 350, 25_000].map(|clans| income(clans, 10)),
        [2, 4, 250]
    );
    assert_eq!(income(100_000, 60), 5000);
    // 50000 / 100 * 10 / 10 * 7 / 5
    assert_eq!(
        native_income(50_000, 10, Government(7), Humanoid, 9999),
        700
    );
    assert_eq!(
        [Humanoid, Insectoid, Amorphous].map(|race| native_income(
            50_000,
            10,
            Government(7),
            race,
            300
        )),
        [300, 600, 0]
    );
    has(
        &forecast("clans=100000 tax=45 natives=90000 native-tax=10"),
        "income 4500 native-income 500",
    );
}

#[test]
fn growth_follows_the_climate_and_tax_and_is_halved_in_a_crowd() {
    // sin(1.57) * 500 * 5 / 10, and sin(0.942) * 500.
    assert_eq!([growth(10_000, 5, 50), growth(10_000, 0, 30)], [250, 404]);
    assert_eq!(
        [66_000, 70_000].map(|clans| growth(clans, 0, 50)),
        [3300, 1750]
    );
    assert_eq!(
        [14, 85].map(|temperature| growth(100, 0, temperature)),
        [0, 0]
    );
    assert_eq!([99_990, 100_000].map(|clans| growth(clans, 0, 50)), [10, 0]);
    assert_eq!(
        [Humanoid, Siliconoid].map(|race| native_growth(25_000, 5, 50, race)),
        [500, 250]
    );
    assert_eq!(native_growth(50_001, 0, 50, Siliconoid), 0);
}

#[test]
fn each_climate_has_its_limit() {
    // The ends are (299.9 + 200 t) / 10 and (20099.9 - 200 t) / 10. 100000 sin(3.14 * 0.85) is 45519.6.
    assert_eq!(
        [0, 14, 15, 50, 84, 85, 100].map(max_clans),
        [29, 309, 45_520, 100_000, 48_153, 309, 9]
    );
    assert_eq!(
        [max_natives(50, Humanoid), max_natives(80, Siliconoid)],
        [150_000, 80_000]
    );
}

#[test]
fn an_overcrowded_colony_eats_supplies_and_then_dies_back() {
    // At 0 degrees the limit is 29: 1 + 400 / 40 supplies go, and 429 - 42 + 2 clans live.
    assert_eq!(overpopulation(429, 100, 0), (389, 89));
    assert_eq!(overpopulation(429, 20_000, 0), (429, 19_989));
    // At 90 the limit is 209, and 1000 - 100 + 20 live.
    assert_eq!(overpopulation(1000, 0, 90), (920, 0));
    assert_eq!(overpopulation(29, 7, 0), (29, 7));
    assert_eq!([100, 60].map(eaten), [5, 35]);
}

#[test]
fn structures_are_one_to_a_clan_and_then_grow_with_the_root() {
    let limits = |clans| {
        [Structure::Defence, Structure::Factory, Structure::Mine].map(|kind| kind.limit(clans))
    };
    assert_eq!(limits(40), [40, 40, 40]);
    // The roots of 9950, 9900 and 9800 are 99.75, 99.499 and 98.99.
    assert_eq!(limits(10_000), [150, 199, 299]);
    assert_eq!(
        [
            supplies_made(80, Some((Bovinoid, 12_345))),
            supplies_made(80, Some((Avian, 12_345)))
        ],
        [203, 80]
    );
    assert_eq!(
        [mined(150, 45, None), mined(150, 45, Some(Reptilian))],
        [67, 134]
    );
}

#[test]
fn defence_posts_arm_a_planet_as_the_infolists_table_says() {
    let posts = [
        1, 3, 5, 7, 13, 19, 21, 25, 31, 37, 41, 43, 57, 61, 73, 85, 91,
    ]
    .map(|posts| armament(posts, 0));
    assert_eq!(
        posts.map(|arms| arms.fighters),
        [1, 2, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 8, 8, 9, 9, 10]
    );
    assert_eq!(
        posts.map(|arms| arms.beam_grade),
        [1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7]
    );
    assert_eq!(
        posts.map(|arms| arms.beams),
        [1, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6]
    );
    assert_eq!(
        armament(1, 90),
        Armament {
            fighters: 1,
            beam_grade: 1,
            beams: 6
        }
    );
}

#[test]
fn ground_combat_leaves_the_difference() {
    // 100 clans behind 10 posts are worth 150.
    assert_eq!(
        [200, 150, 120, 10].map(|clans| ground_combat((clans, 1), (100, 1), 10)),
        [(50, 0), (0, 0), (0, 30), (0, 100)]
    );
    assert_eq!(ground_combat((100, 2), (100, 1), 10), (50, 0));
}

#[test]
fn mines_are_laid_and_swept_by_the_square_of_the_grade() {
    assert_eq!(
        [
            mines_laid(1, 9),
            mines_swept(4, 6),
            minefield_radius(399),
            minefield_radius(400)
        ],
        [81, 576, 19, 20]
    );
}

#[test]
fn a_ship_moves_by_its_major_direction_and_jumps_350() {
    // 81 * 400 / 500 + 0.5, and then 65 * 300 / 400 + 0.5.
    assert_eq!(
        [
            warp_step((300, -400), 81),
            warp_step((-30, 40), 81),
            warp_step((5, 5), 0)
        ],
        [(49, -65), (-30, 40), (0, 0)]
    );
    assert_eq!(
        [(300, 400), (-30, 40), (341, 0), (360, 0)].map(hyperjump),
        [(210, 280), (-210, 280), (341, 0), (350, 0)]
    );
}

#[test]
fn fuel_goes_by_the_factor_the_mass_in_tens_and_the_share_of_a_full_move() {
    // 8100 * 45 / 10000, the same for 40 of 81 LY, and 72900 * 45 / 10000.
    assert_eq!(
        [200, 81, 40].map(|distance| fuel_use(&ENGINES[8], 9, 459, distance)),
        [36, 36, 18]
    );
    assert_eq!(
        [
            fuel_use(&ENGINES[0], 9, 459, 81),
            fuel_use(&ENGINES[5], 6, 1000, 36)
        ],
        [328, 37]
    );
}

#[test]
fn a_forecast_prints_a_name_and_a_value_to_a_line() {
    let lines = "happiness-change 3\nnative-happiness-change 1\nincome 50\nnative-income 320\ngrowth 238\nnative-growth 761\n\
        supplies 100\nmax-clans 95135\nmax-natives 142703\nmax-factories 199\nmax-mines 299\nmax-defences 150\n";
    assert_eq!(
        forecast(
            "clans=10000 temperature=40 tax=5 factories=100 mines=200 natives=40000 native-tax=5 government=8"
        ),
        lines
    );
    assert_eq!(
        forecast("CLANS=9 Government=Unity native_tax=1"),
        forecast("clans=9 government=9 native-tax=1")
    );
}

#[test]
fn the_unhappy_do_not_breed_and_the_furious_do_not_pay() {
    has(
        &forecast("clans=10000 tax=20 happiness=77"),
        "income 200 native-income 0 growth 100",
    );
    has(
        &forecast("clans=10000 tax=20 happiness=76"),
        "income 200 native-income 0 growth 0",
    );
    has(&forecast("clans=10000 tax=20 happiness=37"), "income 0");
}

#[test]
fn a_forecast_names_what_is_wrong_with_its_keys() {
    for (keys, cause) in [
        ("clan=5", "there is no key `clan`"),
        ("tax=101", "tax is a whole number from 0 to 100"),
        ("clans=-1", "clans is a whole number"),
        ("government=0", "from 1 to 9, or one of ANARCHY"),
        ("tax=1 tax=2", "tax is given twice"),
        ("50", "is not key=value"),
    ] {
        has(&forecast(keys), cause);
    }
}
