//! The first line of each stored file: `overladen KIND VERSION CHECKSUM`.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fault;
use crate::base::Fingerprint;

#[derive(Clone, Copy, Debug)]
pub(super) struct Format {
    pub kind: &'static str,
    pub version: u32,
}

/// What the first line of a file claims, and all that follows it.
pub(super) struct Opened<'b> {
    pub version: u32,
    pub checksum: Fingerprint,
    pub body: &'b [u8],
}

impl Format {
    /// The first line, vouching for `body`.
    pub fn heading(self, body: &[u8]) -> String {
        format!("overladen {} {} {}\n", self.kind, self.version, Fingerprint::of(body))
    }

    pub fn seal(self, body: &[u8]) -> Vec<u8> {
        [self.heading(body).as_bytes(), body].concat()
    }

    pub fn seal_json(self, value: &impl Serialize) -> Vec<u8> {
        self.seal(&to_json_line(value))
    }

    pub fn split(self, bytes: &[u8]) -> Result<Opened<'_>, Fault> {
        let not_ours = || Fault::damaged(format!("it does not begin as a {} does", self.kind));
        let end = bytes.iter().take(100).position(|&byte| byte == b'\n').ok_or_else(not_ours)?;
        let heading = str::from_utf8(&bytes[..end]).map_err(|_| not_ours())?;
        let mut words = heading.split(' ');
        if words.next() != Some("overladen") || words.next() != Some(self.kind) {
            return Err(not_ours());
        }
        let version = match words.next().and_then(|version| version.parse().ok()) {
            Some(version) if version > self.version => return Err(Fault::newer_format(version)),
            Some(version @ 1..) => version,
            _ => return Err(not_ours()),
        };
        let checksum = words
            .next()
            .and_then(|hex| Fingerprint::try_from(hex.to_owned()).ok())
            .ok_or_else(not_ours)?;
        Ok(Opened { version, checksum, body: &bytes[end + 1..] })
    }

    pub fn unseal(self, bytes: &[u8]) -> Result<&[u8], Fault> {
        // One bad bit in the heading takes nothing from a body that the rest of it vouches for.
        if let Some((heading, body)) = bytes.split_at_checked(self.heading(b"").len())
            && is_within_a_bit(heading, self.heading(body).as_bytes())
        {
            return Ok(body);
        }
        let Opened { checksum, body, .. } = self.split(bytes)?;
        if checksum == Fingerprint::of(body) {
            Ok(body)
        } else {
            Err(Fault::damaged("its checksum does not match"))
        }
    }

    pub fn unseal_json<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Fault> {
        serde_json::from_slice(self.unseal(bytes)?).map_err(Fault::damaged)
    }
}

/// A later format's heading must differ from ours by more, or it is taken for a damaged one.
pub(super) fn is_within_a_bit(one: &[u8], other: &[u8]) -> bool {
    let differences = one.iter().zip(other).map(|(one, other)| (one ^ other).count_ones());
    one.len() == other.len() && differences.sum::<u32>() <= 1
}

pub(super) fn to_json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("stored types have only string keys");
    line.push(b'\n');
    line
}
