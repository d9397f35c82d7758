//! Scenes built by hand, so that the pictures don't change when the rules do.

use bridgecrew::contract::scene::*;

/// A place, as TSU east and north of the crew's ship.
pub fn point(east: f64, north: f64) -> Point {
    Point {
        x: 500_500.0 + east,
        y: 195_500.0 + north,
    }
}

/// No motion, at a place.
pub fn still(at: Point) -> Motion {
    Motion { from: at, to: at }
}

/// A clear picture.
pub fn look(name: &str, stance: Stance, heading: u16) -> Look {
    Look::Silhouette {
        name: name.to_owned(),
        stance,
        heading: (heading, heading),
        wrecked: false,
    }
}

/// A tagged object.
pub fn object(tag: &str, at: Point, look: Look) -> Object {
    Object {
        tag: (!tag.is_empty()).then(|| tag.to_owned()),
        at: still(at),
        look,
        countdown: None,
    }
}

/// A missile in flight.
pub fn missile(at: Point, heading: u16, stance: Stance) -> Missile {
    Missile {
        at: still(at),
        heading,
        stance,
        probe: false,
    }
}

/// An officer's port.
pub fn port(number: u16, officer: &str, stations: &str) -> Port {
    Port {
        number,
        label: format!("/dev/ttyUSB{number}"),
        officer: officer.to_owned(),
        stations: stations.split_whitespace().map(str::to_owned).collect(),
        up: true,
        heard: !officer.is_empty(),
        chain: None,
    }
}

fn weapon(id: &str, kind: WeaponKind, now: u32, lock: Option<&str>) -> Weapon {
    Weapon {
        id: id.to_owned(),
        kind,
        readiness: Gauge { now, max: 100 },
        preparing: (1..100).contains(&now),
        out_of_action: false,
        lock: lock.map(str::to_owned),
    }
}

fn panel() -> Panel {
    let shield = |now, up| Shield {
        strength: Gauge { now, max: 300 },
        up,
    };
    let beam = |first, last| WeaponKind::Beam {
        arc: (first, last),
        range: 1100,
    };
    Panel {
        ship: "F0 RESOLUTE".to_owned(),
        at: still(point(0.0, 0.0)),
        condition: Condition::Red,
        heading: (300, 300),
        course: 600,
        speed: 45,
        shields: [
            shield(105, true),
            shield(300, true),
            shield(220, false),
            shield(35, true),
        ],
        battery: Gauge {
            now: 1450,
            max: 2000,
        },
        heat: Gauge { now: 62, max: 100 },
        hull: Gauge { now: 431, max: 585 },
        weapons: vec![
            weapon("FP", beam(3150, 450), 40, Some("K1")),
            weapon("RP", beam(0, 900), 100, Some("K2")),
            Weapon {
                out_of_action: true,
                ..weapon("LP", beam(2700, 0), 0, None)
            },
            weapon("M1", WeaponKind::Tube { ammo: 11 }, 100, Some("K1")),
            weapon("M2", WeaponKind::Tube { ammo: 9 }, 0, None),
        ],
        cloaked: false,
        damage: Vec::new(),
        boarders: Vec::new(),
        brace: None,
        target: Some(Target {
            edges: Vec::new(),
            scan: None,
            id: "K1".to_owned(),
            look: look("tarsk-cruiser", Stance::Foe, 2100),
            bearing: 300,
            distance: 1039,
        }),
    }
}

/// The instruments, and nothing in the view.
pub fn empty() -> Console {
    Console {
        title: "The Siege of Halcyon".to_owned(),
        stardate: "2310.042".to_owned(),
        centre: still(point(0.0, 0.0)),
        panel: Panel {
            target: None,
            ..panel()
        },
        ..Console::default()
    }
}

/// A fight with one of everything in it.
pub fn battle() -> Console {
    use Stance::*;
    let (ship, raider, cruiser) = (point(0.0, 0.0), point(-900.0, 560.0), point(520.0, 900.0));
    let star = |name: &str, east, north| Star {
        name: name.to_owned(),
        at: point(east, north),
    };
    Console {
        objects: vec![
            object("F0", ship, look("concord-cruiser", Own, 300)),
            object(
                "F1",
                point(-520.0, -560.0),
                look("concord-destroyer", Friend, 3400),
            ),
            object("K1", cruiser, look("tarsk-cruiser", Foe, 2100)),
            object("K2", raider, look("tarsk-raider", Foe, 1200)),
            object(
                "O1",
                point(1330.0, 330.0),
                look("ossuan-stalker", Foe, 2600),
            ),
            object(
                "N4",
                point(250.0, -1150.0),
                look("freighter", Neutral, 1400),
            ),
            object("HALCYON", point(-1250.0, -380.0), look("planet", Friend, 0)),
            object("K3", point(-300.0, 1380.0), Look::Blob),
            object(
                "B1",
                point(-6000.0, -14000.0),
                Look::LastKnown(Some(Friend)),
            ),
            object("K7", point(7000.0, 3600.0), Look::LastKnown(Some(Foe))),
        ],
        missiles: vec![
            missile(point(640.0, 60.0), 700, Own),
            missile(point(780.0, -330.0), 2900, Foe),
        ],
        stars: vec![
            star("VESPER", -620.0, -1250.0),
            star("ALDER", 1150.0, 1000.0),
        ],
        effects: vec![
            Effect::Beam {
                from: ship,
                to: cruiser,
                stance: Own,
            },
            Effect::Beam {
                from: raider,
                to: ship,
                stance: Foe,
            },
            Effect::Hit {
                shield: 3,
                penetrated: true,
            },
            Effect::Blast {
                at: point(-750.0, 1100.0),
                radius: 300.0,
            },
            Effect::Destroyed(point(1000.0, -880.0)),
        ],
        notices: [
            "K3 detected, bearing 3477.",
            "K4 destroyed.",
            "Hit on the left shield: LP is out of action.",
        ]
        .map(str::to_owned)
        .to_vec(),
        ports: vec![port(0, "Ann", "HELM NAV"), port(1, "Raj", "WEAP")],
        panel: panel(),
        ..empty()
    }
}

/// The strategic map of a frontier.
pub fn map() -> Console {
    use Stance::*;
    let place = |east: i32, north: i32| point(f64::from(east) * 1e3, f64::from(north) * 1e3);
    let star = |(name, east, north): (&str, _, _)| Star {
        name: name.to_owned(),
        at: place(east, north),
    };
    let zone = |name: &str, stance, border: &[(i32, i32)]| Zone {
        name: name.to_owned(),
        stance,
        border: border
            .iter()
            .map(|&(east, north)| place(east, north))
            .collect(),
    };
    let stars = [
        ("VESPER", -22, -20),
        ("ALDER", 30, 24),
        ("MARROW", -34, 14),
        ("TALLIS", 8, -34),
        ("KESH", 16, 36),
        ("ORRERY", -14, 30),
        ("BRAND", 38, -4),
    ];
    let mut scene = Console {
        objects: vec![
            object("F0", place(0, 0), look("concord-cruiser", Own, 300)),
            object("F1", place(-9, -6), look("concord-scout", Friend, 900)),
            object("B1", place(-32, -6), look("base", Friend, 0)),
            object("K1", place(20, 12), look("tarsk-cruiser", Foe, 2100)),
            object("K2", place(25, 6), look("tarsk-raider", Foe, 1200)),
            object("C1", place(22, -26), look("corsair-brig", Neutral, 1200)),
            object("K3", place(4, 17), Look::Blob),
            object("O1", place(90, -50), look("ossuan-cruiser", Foe, 0)),
        ],
        stars: stars.map(star).to_vec(),
        zones: vec![
            zone(
                "CONCORD",
                Friend,
                &[
                    (-80, 60),
                    (-8, 60),
                    (-4, 20),
                    (4, -10),
                    (-10, -60),
                    (-80, -60),
                ],
            ),
            zone(
                "TARSK CLANS",
                Foe,
                &[(4, 60), (80, 60), (80, -14), (16, -10), (8, 20)],
            ),
            zone(
                "THE DRIFT",
                Neutral,
                &[(10, -16), (80, -22), (80, -60), (-2, -60)],
            ),
        ],
        notices: vec!["K1 reported near ALDER.".to_owned()],
        ..empty()
    };
    scene.view.mode = Mode::Strategic;
    scene.view.scale = 50_000;
    scene.panel.condition = Condition::Yellow;
    scene
}

/// A crew gathering: direct ports, a chain of three, and a cable that has come out.
pub fn lobby() -> Console {
    let chained = |relays, port| Port {
        label: "/dev/ttyS0".to_owned(),
        chain: Some((2, relays)),
        ..port
    };
    Console {
        phase: Phase::Lobby,
        ports: vec![
            port(0, "Ann", "HELM NAV STRAT"),
            Port {
                up: false,
                ..port(1, "", "WEAP")
            },
            chained(0, port(2, "Zoë", "ENG DC")),
            port(3, "", ""),
            chained(1, port(5, "Raj", "SCI COMP COMMS")),
            chained(2, port(6, "", "")),
        ],
        ..battle()
    }
}

/// Every silhouette at close range.
pub fn fleet() -> Console {
    let mut scene = empty();
    scene.view.magnify = 170;
    scene.panel.weapons.clear();
    let places = (0..).map(|n| (f64::from(n % 5) - 2.0, 2.0 - f64::from(n / 5)));
    for (name, (east, north)) in bridgecrew::contract::silhouette::names().zip(places) {
        let stance = match name.split_once('-') {
            Some(("concord", _)) => Stance::Friend,
            Some(_) => Stance::Foe,
            None => Stance::Neutral,
        };
        scene.objects.push(object(
            "",
            point(east * 720.0, north * 740.0),
            look(name, stance, 0),
        ));
    }
    scene
}
