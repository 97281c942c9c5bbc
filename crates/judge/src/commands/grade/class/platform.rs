//! The names that Canvas, Moodle and Blackboard give to what a class hands in.
//!
//! ```text
//! Canvas       NAME[_LATE]_USER_NUMBER_FILE    NAME[_LATE]_USER_text.html
//! Moodle       NAME_ID_assignsubmission_file/FILE, or with _ for the slash
//! Blackboard   TASK_USER_attempt_TIME_FILE     TASK_USER_attempt_TIME.txt, the receipt
//! ```

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::roll::{Item, Student};
use crate::handed_in::{Lack, Work};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Platform {
    Moodle,
    Blackboard,
    Canvas,
}

/// Canvas comes last, since an ordinary name can look like one of its own.
static PATTERNS: LazyLock<[(Platform, Regex); 3]> = LazyLock::new(|| {
    [
        (Platform::Moodle, r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+[_.]?(?<file>.*)$"),
        (
            Platform::Blackboard,
            r"^(?<name>.+?_(?<id>[^_]+))_attempt_(?<order>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$",
        ),
        (
            Platform::Canvas,
            r"^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_((?<order>\d+)_(?<file>.+)|(?<typed>(text|link)\.html))$",
        ),
    ]
    .map(|(platform, pattern)| (platform, Regex::new(pattern).expect("it is valid")))
});

/// One entry of a download, and what its name says.
struct Upload<'a> {
    item: &'a Item,
    parts: Captures<'a>,
}

impl Platform {
    /// The one that named most of `items`.
    pub(super) fn of(items: &[Item]) -> Option<Self> {
        let named_most = |platform: &Self| {
            2 * items.iter().filter(|item| platform.read(item).is_some()).count() > items.len()
        };
        PATTERNS
            .iter()
            .map(|&(platform, _)| platform)
            .find(named_most)
            .filter(|it| !it.merges(items))
    }

    /// Whether it makes one student of a class with names such as `boj_21611_20260001_kim.c`.
    fn merges(self, items: &[Item]) -> bool {
        let (students, _) = self.students(items);
        let (Self::Canvas, [only]) = (self, &students[..]) else { return false };
        matches!(Work::open(&only.entries, None).program, Err(Lack::SeveralPrograms(it)) if it.len() > 2)
    }

    /// The students whom `items` name, in their order, and the items that are named otherwise.
    pub(super) fn students(self, items: &[Item]) -> (Vec<Student>, Vec<Item>) {
        let (mut places, mut uploads, mut others) = (HashMap::new(), Vec::new(), Vec::new());
        for item in items {
            let Some(upload) = self.read(item) else {
                others.push(item.clone());
                continue;
            };
            let place =
                *places.entry((upload.part("name"), upload.part("id"))).or_insert(uploads.len());
            uploads.resize_with(places.len(), Vec::new);
            uploads[place].push(upload);
        }
        (uploads.iter().map(|uploads| self.student(uploads)).collect(), others)
    }

    fn read(self, item: &Item) -> Option<Upload<'_>> {
        let parts = PATTERNS[self as usize].1.captures(&item.name)?;
        (self == Self::Moodle || item.is_file()).then_some(Upload { item, parts })
    }

    fn student(self, uploads: &[Upload<'_>]) -> Student {
        // Canvas tells only that a file was handed in again. Blackboard dates the whole attempt.
        let mut versions = HashMap::<_, BTreeMap<_, Vec<_>>>::new();
        for upload in uploads {
            let order = upload.part("order");
            let of = (self == Self::Canvas).then(|| upload.canvas_file());
            versions.entry(of).or_default().entry((order.len(), order)).or_default().push(upload);
        }
        let attempts = versions.values().map(BTreeMap::len).max().unwrap_or(1);
        let mut latest: Vec<_> =
            versions.into_values().flat_map(|mut it| it.pop_last()).flat_map(|it| it.1).collect();
        latest.sort_by_key(|upload| &upload.item.name);

        let (name, id) = (uploads[0].part("name"), uploads[0].part("id"));
        let (name, id) = match self {
            Self::Blackboard => {
                uploads.iter().find_map(Upload::receipt).unwrap_or_else(|| (id.into(), id.into()))
            }
            _ => (if name.is_empty() { id } else { name }.into(), id.into()),
        };
        let entries = latest.iter().flat_map(|upload| match (self, upload.part("file")) {
            (Self::Blackboard, "") => Vec::new(),
            (Self::Canvas, _) => upload.item.entries_called(&upload.canvas_file()),
            (_, file) => upload.item.entries_called(file),
        });
        let is_late = latest.iter().any(|upload| !upload.part("late").is_empty());
        let every_upload = uploads.iter().flat_map(|it| it.item.entries_called(it.part("file")));
        let (entries, every_upload) = (entries.collect(), every_upload.collect());
        Student { name, id: Some(id), is_late, attempts, entries, every_upload }
    }
}

impl<'a> Upload<'a> {
    fn part(&self, name: &str) -> &'a str {
        self.parts.name(name).map_or("", |part| part.as_str())
    }

    /// The file as the student called it. Canvas makes a second `util.h` into `util-1.h`.
    fn canvas_file(&self) -> String {
        static AGAIN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"-[1-9]\d?((\.\w+)+)$").expect("it is valid"));
        AGAIN.replace(self.part("file"), "$1").into_owned() + self.part("typed")
    }

    /// The name and the user of a Blackboard receipt, which starts `Name: NAME (USER)`.
    fn receipt(&self) -> Option<(String, String)> {
        let start = self.part("file").is_empty().then(|| self.item.entries[0].start(4096))?;
        let first_line = start.split(|&byte| byte == b'\n').next()?;
        let line = blizzard_core::decode(first_line);
        let (name, user) = line.trim().split_once(": ")?.1.strip_suffix(')')?.rsplit_once(" (")?;
        self.part("name").ends_with(&format!("_{user}")).then(|| (name.into(), user.into()))
    }
}
