//! The music, as notes. Every piece is in a mode of A that holds the minor pentatonic scale, which is
//! what a chain climbs.
//!
//! A bar is sixteen symbols. A digit is that many steps of the scale above the chord's root, `-` holds a
//! note, `.` is a rest and `x` is a drum's hit. A chord is a digit too: 0 is A, 2 is C, 5 is F.

pub struct Piece {
    pub name: &'static str,
    /// Whether the game adds the drums and the lead as the fight goes. If not, there is one mixed layer.
    pub is_layered: bool,
    /// At 128 or less, the piece's 32 bars last at least a minute.
    pub beats_a_minute: f32,
    /// The notes of the scale, in semitones above A.
    pub scale: [i32; 7],
    /// The chords of four sections of eight bars: verse, chorus, bridge, chorus.
    pub chords: [&'static str; 4],
    pub verse: &'static str,
    pub chorus: &'static str,
    pub bass: &'static str,
    pub arpeggio: &'static str,
    pub kick: &'static str,
    pub snare: &'static str,
    pub hat: &'static str,
    /// How far the filters open, as a multiple of each pitch.
    pub brightness: f32,
}

const AEOLIAN: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
const PHRYGIAN: [i32; 7] = [0, 1, 3, 5, 7, 8, 10];

pub const ALL: &[Piece] = &[
    Piece {
        name: "title",
        is_layered: false,
        beats_a_minute: 100.0,
        scale: AEOLIAN,
        chords: ["00552266", "56025634", "33005566", "56025600"],
        verse: "4-------2---4--- 7-----------.... 9-------7---6--- 4-----------.... 4-------2---4--- 7-------6---4--- 4-------2---1--- 2-----------....",
        chorus: "7-----9-7---4--- 7-----8-7---4--- 7-----6-4---2--- 4-----------2-4- 7-----9-7---4--- 7-----8-9---7--- 4-----2-4---7--- 7-------------..",
        bass: "0-----0-0-----7-",
        arpeggio: "0.4.7.9.7.4.7.4.",
        kick: "x.......x.x.....",
        snare: "....x.......x...",
        hat: "..x...x...x...x.",
        brightness: 3.5,
    },
    Piece {
        name: "orbit",
        is_layered: true,
        beats_a_minute: 125.0,
        scale: AEOLIAN,
        chords: ["00560254", "56205634", "33550066", "56205600"],
        verse: "4-----3-2---0--- 2--3--4-----..6- 7-----6-4---2--- 2--3--4--------- 4-----6-7------- 7--6--4-----2--- 7--8--9-----7--- 7-----4-2---4---",
        chorus: "9--7--4-7---9-7- 8--7--4-7------- 4--2--4-7---6-4- 7-----4-----2-4- 9--7--4-7---9-7- 9--8--7-4------- 4--2--4-7---4-2- 7-------4-------",
        bass: "..00..07..00.07.",
        arpeggio: "0947074909470749",
        kick: "x...x...x...x...",
        snare: "....x.......x...",
        hat: ".xx..xx..xx..xxx",
        brightness: 5.0,
    },
    Piece {
        name: "reactor",
        is_layered: true,
        beats_a_minute: 120.0,
        scale: DORIAN,
        chords: ["00330063", "23062344", "66330044", "23062300"],
        verse: "7.7.6.4...4.6.7- --..4.2.4-..2.0. 4.4.2.0...0.2.4- --..6.4.2------- 7.7.6.4...4.6.7- --..9.7.6-..4.6. 7--4--2-4--7--8- 4-------2---0---",
        chorus: "4--4--7-6-4-2-4- 4--4--7-6-4-2-0- 7--7--9-7-6-4-6- 7-------4---2-4- 4--4--7-6-4-2-4- 4--4--7-9-7-4-2- 4--6--7-4--6--7- 7-------....4-6-",
        bass: "0..0..7.0.0.6.7.",
        arpeggio: "07.47.27.07.4762",
        kick: "x..x..x...x..x..",
        snare: "....x.......x..x",
        hat: "x.xxx.xxx.xxx.xx",
        brightness: 8.0,
    },
    Piece {
        name: "eclipse",
        is_layered: true,
        beats_a_minute: 128.0,
        scale: AEOLIAN,
        chords: ["00553344", "05360544", "55663344", "05360500"],
        verse: "7-----------8--- 9-------7------- 9-----------7--- 6-------4------- 4-----------5--- 4-------2------- 7-----------6--- 4---------------",
        chorus: "7---4---7-8-9--- 9-----7-6---7--- 4---2---4-5-7--- 7-----4-2---4--- 7---4---7-8-9--- 9-----7-9---7--- 7---6---4---2--- 4---------------",
        bass: "0.000.000.000.07",
        arpeggio: "7407407407407494",
        kick: "x.....x.x.....x.",
        snare: "........x.......",
        hat: "x.x.x.x.x.x.x.xx",
        brightness: 3.0,
    },
    Piece {
        name: "boss",
        is_layered: true,
        beats_a_minute: 128.0,
        scale: PHRYGIAN,
        chords: ["00100016", "03100561", "55113311", "03100610"],
        verse: "0.0.4-0.3-0.1-0. 0.0.4-0.5-4-3-1- 0.0.4-0.2-0.4-2. 7-----4-----1-0- 7.7.9-7.8-7.4-7. 7.7.9-7.8-7.6-4. 7--4--2-7--4--2- 4---2---4---7---",
        chorus: "7--7--8-7---4--- 4--4--5-4---2--- 7--6--4-2---4-6- 7-------4-5-4-1- 7--7--8-9---7--- 9--7--4-7---9--- 9--8--7-4---7--- 7---7---7-7-7777",
        bass: "0070070070070710",
        arpeggio: "0.70.70.7.4.7.8.",
        kick: "x..xx...x..xx.x.",
        snare: "....x..x....x...",
        hat: "xxxxxxxxxxxxxxxx",
        brightness: 9.0,
    },
];
