//! The shared universe is whole, and the ship's computer tells the truth about it.

use bridgecrew::starship::sim::{Position, Ship, SideId};

use crate::missions::shipped::load;

#[test]
fn there_are_46_stars_with_the_manuals_ten_first_and_each_nation_has_some() {
    let (galaxy, manual) = (load("training").universe, load("manual").universe);
    assert_eq!((galaxy.stars.len(), galaxy.zones.len()), (46, 4));
    assert_eq!(galaxy.stars[..10], manual.stars);
    for zone in &galaxy.zones {
        let own = galaxy
            .stars
            .iter()
            .filter(|star| zone.contains(star.position));
        assert!(own.count() >= 5, "{}", zone.name);
    }
}

#[test]
fn the_computer_has_each_classs_true_figures() {
    let scenario = load("training");
    assert!(scenario.classes.len() >= 20);
    for (name, class) in scenario.classes.iter() {
        let ship = Ship::new(
            String::new(),
            class.clone(),
            SideId(0),
            Position { x: 1.0, y: 1.0 },
        );
        let (shields, hull, speed) = (
            class.shields.strength,
            ship.hull_before_fail(),
            ship.max_speed(),
        );
        let mut records = scenario.crews[0].records.iter();
        let first = records.find(|record| record.matches(&[name])).unwrap();
        assert_eq!(first.title, format!("The {name} class"));
        let figures = format!("Shields {shields}, hull {hull}, top speed {speed}.");
        assert_eq!(first.text.lines().next(), Some(figures.as_str()));
    }
}
