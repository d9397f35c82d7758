//! Each sample report of the 1995 manual, reproduced by playing the `manual` scenario.
//!
//! The manual's text has lost its spacing, so words are compared here and a snapshot keeps the
//! columns. `docs/rules.md` lists the few figures that differ, each of which is marked below.

use bridgecrew::contract::SeatId;

use crate::game::rig::{Rig, words};

#[track_caller]
fn staged(staging: &str, command: &str, sample: &str) {
    let mut rig = Rig::manual();
    // An officer's command has the sensors catch up, which may bring notices.
    rig.stage(staging).stage("RECON");
    assert_eq!(words(&rig.crew(command)), words(sample));
}

#[track_caller]
fn sample(command: &str, sample: &str) {
    assert_eq!(words(&Rig::manual().crew(command)), words(sample));
}

#[test]
fn from() {
    // The original prints 1178 for F2.
    staged(
        "DMOVE F0 501330.195585 0 0; DMOVE F1 500090.196277 0 0; DMOVE F2 501353.195571 0 0; FREEZE",
        "FROM F0",
        "Id Heading Distance Xpos.Ypos Tagged
         F1 2992 1420 500090.196277 Tagged
         F2 1214 26 501353.195571 Tagged
         K1 123 10149 503500.205500 Tagged
         K2 195 9461 504500.204500 Tagged
         K3 177 10409 504500.205500 Tagged",
    );
}

#[test]
fn things() {
    // The original prints F0 at distance 1, and 797 for F2.
    sample(
        "THINGS",
        "Id Heading Distance Xpos.Ypos Tagged
         F0 0 0 500500.195500 Tagged
         F1 3306 790 500111.196188 Tagged
         F2 794 758 501246.195639 Tagged
         K1 167 10440 503500.205500 Tagged
         K2 239 9848 504500.204500 Tagged
         K3 218 10770 504500.205500 Tagged",
    );
}

#[test]
fn recon() {
    staged(
        "DMOVE F1 500107.196238 0 0; DMOVE F2 501305.195598 0 0; FREEZE",
        "RECON",
        "Id Heading Distance Id Heading Distance  F1 3320 836  F2 830 810",
    );
}

#[test]
fn systems() {
    sample(
        "SYSTEMS SOL",
        "Name Heading Distance X.Y
         SOL 2492 524404 10000.10000
         XING 3523 787341 394688.975699
         ALPHA_CEN 2507 453093 72667.46326
         PROXIMA 2511 455525 69507.48027
         MENKENT 242 347792 643265.512640
         PLATO 170 650166 690899.817163
         ARISTOTLE 269 624878 784087.752323
         EINSTEIN 3152 474395 165830.531725
         SCARAB 47 643722 554254.836974
         PLANCK 3389 316940 385945.491014",
    );
}

#[test]
fn function() {
    sample(
        "FUNCTION WARP",
        "Report For WARP Crew Needed 65 Actual 65 Maximum 75 Damage at Start 100
         Damage to Degrade 70 Current Damage 100 Current Performance 100% Repair rate 0
         Spares held 2 Casualties 0 Passengers 0 Max People 76",
    );
}

#[test]
fn maclist() {
    let mut rig = Rig::manual();
    rig.crew("Macro 0 View; Macro 1 Course 0; Macro 2 Course 900; Macro 3 Course 1800");
    assert_eq!(
        rig.crew("MACLIST"),
        "0 VIEW\n1 COURSE 0\n2 COURSE 900\n3 COURSE 1800\n"
    );
}

#[test]
fn who() {
    let mut rig = Rig::manual();
    for station in "HELM DC BEAM MISS COMMS ENG SEC SHIELD SCI STRAT COMP".split(' ') {
        rig.stage(&format!("GIVE {station} 1"));
    }
    assert_eq!(
        words(&rig.at(SeatId::Port(1), "WHO")),
        "port 1 HELM DC BEAM MISS COMMS ENG SEC SHIELD SCI STRAT COMP"
    );
}

#[test]
fn report_crew() {
    sample(
        "REPORT CREW",
        "Function Needed Actual Spare max Function Needed Actual Spare max
         HELM 15 15 0 25 DC 1 45 44 50 PH1 20 20 0 30 PH2 20 20 0 30 PH3 20 20 0 30
         MIS1 25 25 0 35 MIS2 25 25 0 35 COMMS 5 5 0 15 WARP 65 65 0 75 IMPULSE 25 25 0 35
         SHIELD 20 20 0 30 COMP 5 5 0 15 TRANS 5 5 0 15 SENS0 20 20 0 30 SENS1 20 20 0 30
         SENS2 7 7 0 17 HULL 1 1 0 10 OTHER 0 7 7 10",
    );
}

#[test]
fn report_crosssection() {
    sample("REPORT CROSSSECTION", "EM 69 WS 78 SR 69 SE 67 PS 77 ZZ 66");
}

#[test]
fn report_engines() {
    sample(
        "REPORT ENGINES",
        "Current Energy Generation 1500 Current Maximum Speed 80 Impulse Energy Available 400
         Warp Energy Available 1100 Engine Temperature 0 Warp Max speed (safe) 80 (60)",
    );
}

#[test]
fn report_functions() {
    sample(
        "REPORT FUNCTIONS",
        "Function Orig remain fail perf Function Orig remain fail perf
         HELM 100 100 50 100% DC 100 100 20 100% PH1 100 100 80 100% PH2 100 100 80 100%
         PH3 100 100 80 100% MIS1 100 100 50 100% MIS2 100 100 50 100% COMMS 100 100 70 100%
         WARP 100 100 70 100% IMPULSE 100 100 30 100% SHIELD 20 20 10 100% COMP 100 100 10 100%
         TRANS 100 100 80 100% SENS0 100 100 90 100% SENS1 100 100 90 100% SENS2 100 100 90 100%
         HULL 500 500 100 100% OTHER 100 100 100 100%",
    );
}

#[test]
fn report_people() {
    sample(
        "REPORT PEOPLE",
        "Function Crew Pass Invade Casual Function Crew Pass Invade Casual
         HELM 15 0 0 0 DC 45 0 0 0 PH1 20 0 0 0 PH2 20 0 0 0 PH3 20 0 0 0 MIS1 25 0 0 0
         MIS2 25 0 0 0 COMMS 5 0 0 0 WARP 65 0 0 0 IMPULSE 25 0 0 0 SHIELD 20 0 0 0 COMP 5 0 0 0
         TRANS 5 0 0 0 SENS0 20 0 0 0 SENS1 20 0 0 0 SENS2 7 0 0 0 HULL 1 0 0 0 OTHER 7 0 0 0",
    );
}

#[test]
fn report_ship() {
    sample(
        "REPORT SHIP",
        "Damaged Functions 0 Casualties 0 Damage Remaining 2120 Failure Point 585
         Hull Before Fail 1535",
    );
}

#[test]
fn report_transporter() {
    sample(
        "REPORT TRANSPORTER",
        "Transporter Features : Maximum Range 400 Energy per person 50 Shield Penetration 20
         Capacity in people 5 Maximum Speed 9",
    );
}

#[test]
fn report_dc() {
    sample(
        "REPORT DC",
        "Function Damage Fail Spare Perf Function Damage Fail Spare Perf
         HELM 1 0 0 0 100% DC 9 0 0 44 100% PH1 0 0 0 0 100% PH2 0 0 0 0 100% PH3 0 0 0 0 100%
         MIS1 0 0 0 0 100% MIS2 0 0 0 0 100% COMMS 0 0 0 0 100% WARP 2 0 0 0 100%
         IMPULSE 1 0 0 0 100% SHIELD 1 0 0 0 100% COMP 0 0 0 0 100% TRANS 0 0 0 0 100%
         SENS0 0 0 0 0 100% SENS1 0 0 0 0 100% SENS2 0 0 0 0 100% HULL 0 0 0 0 100%
         OTHER 0 0 0 7 100%",
    );
}

#[test]
fn report_beam() {
    // The original prints RP's arc as 900-0.
    sample(
        "REPORT BEAM",
        "Id Arc Firing-Arc Function Perform Dam Aim Status Lock
         LP 10 2699-1 PH1 100% 300 0 Empty NONE
         FP 10 3149-451 PH2 100% 300 0 Empty NONE
         RP 10 0-900 PH3 100% 300 0 Empty NONE
         End report",
    );
}

#[test]
fn report_missile() {
    sample(
        "REPORT MISSILE",
        "Id Prox Ammo Function Perform Dam Sp End Aim Status Lock
         PT1 0 30 MIS1 100% 300 120 10 0 Empty none
         PT2 0 30 MIS2 100% 300 120 10 0 Empty none
         End report",
    );
}

#[test]
fn report_sensor() {
    sample(
        "REPORT SENSOR",
        "Id State Sensitiv Cost Range Speed Perform Function
         0 SR ON 40 300 9500 0-100 100% SENS0
         1 SE ON 40 100 6000 0-180 100% SENS1
         2 EM ON 40 20 3500 0-9 100% SENS2",
    );
}

#[test]
fn detail() {
    sample(
        "DETAIL F1",
        "Ship class COOK CLASS Delloits Attack Rating 104 Delloits Defence Rating 155
         Ship Name LASAGNE mission TO PATROL THE QUADRANT",
    );
}

#[test]
fn analyse_gen() {
    staged(
        "SETV F1 COURSE 237; SETV F1 SPEED 60; SETV F1 BATTERY 462; FREEZE",
        "ANALYSE GEN F1",
        "Front : 560 100 100% UP Right : 560 100 100% UP Back : 560 100 100% UP
         Left : 560 100 100% UP Battery 462 Energy 0 Class COOK CLASS Race Human
         Course 237 Speed 60 End scan F1",
    );
}

#[test]
fn analyse_life() {
    sample(
        "ANALYSE LIFE F1",
        "Function Crew Pass Function Crew Pass HELM 15 0 DC 50 0 PH1 20 0 PH2 20 0 PH3 20 0
         MIS1 30 0 MIS2 30 0 COMMS 12 0 WARP 55 0 IMPULSE 25 0 SHIELD 20 0 COMP 5 0 TRANS 5 0
         SENS0 20 0 SENS1 20 0 HULL 1 0 OTHER 2 0",
    );
}

#[test]
fn analyse_weapons() {
    sample("ANALYSE BEAM F1", "ID Damage LP 180 FP 180 RP 180");
    sample("ANALYSE MISS F1", "ID Damage PT1 180 PT2 180");
}

#[test]
fn analyse_func() {
    sample(
        "ANALYSE FUNC F1",
        "Function Status Function Status HELM 100% DC 100% PH1 100% PH2 100% PH3 100% MIS1 100%
         MIS2 100% COMMS 100% WARP 100% IMPULSE 100% SHIELD 100% COMP 100% TRANS 100% SENS0 100%
         SENS1 100% HULL 100% OTHER 100%",
    );
}

#[test]
fn every_report_keeps_its_columns() {
    let reports = "BEAM CLOAKING COMPUTER CREW CROSSSECTION DC ENERGY ENGINES FUNCTIONS MISSILE \
                   PEOPLE SECURITY SENSOR SHIELDS SHIP TRANSPORTER";
    let reports = reports.split(' ').map(|name| format!("REPORT {name}"));
    let others = "RECON,THINGS,FROM K1,SYSTEMS,TELL SOL,ZONE K1,DIRECT K1,ETA F0 60 K1,\
                  INTERCEPT F1,FUNCTION DC,DETAIL F1,SCAN GEN F1,SCAN LIFE F1,SCAN FUNC F1,\
                  SCAN BEAM,SEND F1 STATUS,QUEUE,READ 1,SEARCH CRUISER,GET 0,HELP,HELP BFIRE,HELP DC";
    let mut rig = Rig::manual();
    let printed: String = (reports.chain(others.split(',').map(str::to_owned)))
        .map(|command| format!("> {command}\n{}\n", rig.crew(&command)))
        .collect();
    insta::assert_snapshot!(printed);
}
