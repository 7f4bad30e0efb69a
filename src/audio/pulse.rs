//! The sound device on Linux: a PulseAudio or PipeWire server, reached without any C library.

use std::error::Error;
use std::ffi::CString;
use std::io::{BufReader, Read};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, ServerInfo,
    SetClientNameReply,
};

const RATE: u32 = 48_000;
const CHANNELS: u8 = 2;
const FRAME_BYTES: usize = CHANNELS as usize * size_of::<f32>();
const MILLISECOND_BYTES: u32 = RATE / 1000 * FRAME_BYTES as u32;
const LATENCY_BYTES: u32 = 40 * MILLISECOND_BYTES;
const BLOCK_BYTES: u32 = 10 * MILLISECOND_BYTES;
const COOKIE_BYTES: usize = 256;
const REPLY_TIMEOUT: Option<Duration> = Some(Duration::from_secs(2));

/// The sound server's name and version, and the name of its default output.
pub fn describe() -> Result<String, Box<dyn Error>> {
    let info: ServerInfo = Server::find()?.ask(&Command::GetServerInfo)?;
    let text = |name: Option<CString>| name.unwrap_or_default().to_string_lossy().into_owned();
    let sink = info
        .default_sink_name
        .ok_or("the sound server has no output")?;
    Ok(format!(
        "{} {}, {}",
        text(info.server_name),
        text(info.server_version),
        sink.to_string_lossy()
    ))
}

/// A playback stream, fed by a thread of its own until this is dropped.
pub struct Output {
    socket: UnixStream,
    version: u16,
    stream: CreatePlaybackStreamReply,
    /// The reader from the set-up, kept because its buffer may already hold requests for samples.
    reader: Option<BufReader<UnixStream>>,
}

impl Backend for Output {
    type Settings = ();
    type Error = Box<dyn Error>;

    fn setup(_settings: (), _internal_buffer_size: usize) -> Result<(Self, u32), Self::Error> {
        let mut server = Server::find()?;
        let stream = server.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
        let socket = server.socket.get_ref().try_clone()?;
        // From here on, a silent server is noticed by the mixer's clock standing still.
        socket.set_read_timeout(None)?;
        let output = Self {
            socket,
            version: server.version,
            stream,
            reader: Some(server.socket),
        };
        Ok((output, RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        let socket = self.reader.take().ok_or("the stream has started already")?;
        let server = Server {
            socket,
            version: self.version,
        };
        let channel = self.stream.channel;
        let owed = self.stream.requested_bytes as usize;
        thread::Builder::new().name("pulse".into()).spawn(move || {
            if let Err(reason) = server.feed(renderer, channel, owed) {
                log::debug!("the sound stream has ended: {reason}");
            }
        })?;
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // Ends the feeding thread. It fails only if the server has hung up first.
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

fn stream_parameters() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Glyphfall");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: CHANNELS,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_BYTES,
            minimum_request_length: BLOCK_BYTES,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..StreamFlags::default()
        },
        props,
        ..PlaybackStreamParams::default()
    }
}

/// Where the server's socket may be, by libpulse's rule: the servers that `PULSE_SERVER` names, or
/// else the one in the runtime folder. The `pulseaudio` crate's own search adds `pulse/` to
/// `PULSE_RUNTIME_PATH`, and gives up at the first path that is missing.
fn socket_paths(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        servers.split_whitespace().filter_map(local_path).collect()
    } else if let Some(folder) = variable("PULSE_RUNTIME_PATH") {
        vec![PathBuf::from(folder).join("native")]
    } else if let Some(folder) = variable("XDG_RUNTIME_DIR") {
        vec![PathBuf::from(folder).join("pulse/native")]
    } else {
        Vec::new()
    }
}

/// The socket that one entry of `PULSE_SERVER` names, or `None` if the entry is not a path.
fn local_path(server: &str) -> Option<PathBuf> {
    // An entry may begin with a machine's id in braces.
    let address = server.rsplit('}').next()?;
    let path = address.strip_prefix("unix:").unwrap_or(address);
    path.starts_with('/').then(|| PathBuf::from(path))
}

/// The cookie that the server asks of its clients, or no bytes if none is found.
fn read_cookie() -> Vec<u8> {
    let named = std::env::var_os("PULSE_COOKIE").map(PathBuf::from);
    // The server keeps its cookie under `XDG_CONFIG_HOME`, where the crate does not look.
    let moved = std::env::var_os("XDG_CONFIG_HOME")
        .map(|folder| PathBuf::from(folder).join("pulse/cookie"));
    let usual = pulseaudio::cookie_path_from_env();
    for path in [named, moved, usual].into_iter().flatten() {
        if let Ok(cookie) = fs::read(path) {
            return cookie;
        }
    }
    Vec::new()
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn find() -> Result<Self, Box<dyn Error>> {
        for path in socket_paths(|name| std::env::var(name).ok()) {
            if let Ok(socket) = UnixStream::connect(path) {
                return Ok(Self::greet(socket, read_cookie())?);
            }
        }
        Err("no PulseAudio or PipeWire server".into())
    }

    fn greet(socket: UnixStream, mut cookie: Vec<u8>) -> Result<Self, ProtocolError> {
        socket.set_read_timeout(REPLY_TIMEOUT)?;
        // PipeWire needs no cookie and often has none, but one of the wrong length is a protocol error.
        cookie.resize(COOKIE_BYTES, 0);
        let version = protocol::MAX_VERSION;
        let mut server = Self {
            socket: BufReader::new(socket),
            version,
        };
        let auth = AuthParams {
            version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        let reply: AuthReply = server.ask(&Command::Auth(auth))?;
        server.version = version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Glyphfall");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    /// Sends a command and waits for its reply. Only one is ever open, so all can have the same
    /// sequence number.
    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        let (_sequence, reply) =
            protocol::read_reply_message::<Reply>(&mut self.socket, self.version)?;
        Ok(reply)
    }

    /// Renders as many bytes as the server asks for, which makes the sound card the clock.
    fn feed(
        mut self,
        mut renderer: Renderer,
        channel: u32,
        mut owed: usize,
    ) -> Result<(), ProtocolError> {
        let mut samples = Vec::<f32>::new();
        let mut bytes = Vec::new();
        loop {
            while owed >= FRAME_BYTES {
                let frames = owed.min(BLOCK_BYTES as usize) / FRAME_BYTES;
                samples.resize(frames * usize::from(CHANNELS), 0.0);
                renderer.on_start_processing();
                renderer.process(&mut samples, CHANNELS.into());

                bytes.clear();
                bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
                protocol::write_memblock(self.socket.get_mut(), channel, &bytes, 0)?;
                owed -= bytes.len();
            }
            owed += self.next_request(&mut bytes)?;
        }
    }

    /// Waits for the server to ask for samples, and returns how many bytes it wants. Messages are
    /// read whole before parsing, so that one we do not understand can be passed over.
    fn next_request(&mut self, message: &mut Vec<u8>) -> Result<usize, ProtocolError> {
        loop {
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            message.clear();
            self.socket
                .by_ref()
                .take(length.into())
                .read_to_end(message)?;
            let parsed = Command::read_tag_prefixed(&mut message.as_slice(), self.version);
            if let Ok((_, Command::Request(request))) = parsed {
                return Ok(request.length as usize);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION: u16 = 32;

    /// A greeted server, and the socket on which the test plays its part.
    fn greeted_without_a_cookie() -> (Server, UnixStream) {
        let (ours, mut theirs) = UnixStream::pair().unwrap();
        let welcome = AuthReply {
            version: VERSION,
            ..AuthReply::default()
        };
        protocol::write_reply_message(&mut theirs, 0, &welcome, VERSION).unwrap();
        protocol::write_reply_message(
            &mut theirs,
            0,
            &SetClientNameReply { client_id: 1 },
            VERSION,
        )
        .unwrap();
        (Server::greet(ours, Vec::new()).unwrap(), theirs)
    }

    #[test]
    fn the_server_is_looked_for_where_libpulse_looks() {
        let runtime = ("XDG_RUNTIME_DIR", "/run/me");
        for (variables, expected) in [
            (vec![runtime], vec!["/run/me/pulse/native"]),
            (
                vec![runtime, ("PULSE_RUNTIME_PATH", "/mine")],
                vec!["/mine/native"],
            ),
            (
                vec![runtime, ("PULSE_SERVER", "")],
                vec!["/run/me/pulse/native"],
            ),
            (
                vec![
                    runtime,
                    ("PULSE_SERVER", "{id}unix:/one tcp:elsewhere /two"),
                ],
                vec!["/one", "/two"],
            ),
        ] {
            let variable = |name: &str| {
                variables
                    .iter()
                    .find(|set| set.0 == name)
                    .map(|set| set.1.to_owned())
            };
            assert_eq!(
                socket_paths(variable),
                expected.into_iter().map(PathBuf::from).collect::<Vec<_>>()
            );
        }
    }

    #[test]
    fn a_missing_cookie_is_sent_as_a_blank_one() {
        let (server, theirs) = greeted_without_a_cookie();
        let (_, first) =
            protocol::read_command_message(&mut BufReader::new(theirs), VERSION).unwrap();
        assert!(matches!(first, Command::Auth(auth) if auth.cookie == [0_u8; COOKIE_BYTES]));
        assert_eq!(server.version, VERSION);
    }

    #[test]
    fn requests_are_picked_out_until_the_server_hangs_up() {
        let (mut server, mut theirs) = greeted_without_a_cookie();
        protocol::write_memblock(&mut theirs, u32::MAX, b"nonsense", 0).unwrap();
        for command in [
            Command::Started(0),
            Command::Request(protocol::Request {
                channel: 0,
                length: 64,
            }),
        ] {
            protocol::write_command_message(&mut theirs, 0, &command, VERSION).unwrap();
        }
        assert_eq!(server.next_request(&mut Vec::new()).unwrap(), 64);
        drop(theirs);
        assert!(server.next_request(&mut Vec::new()).is_err());
    }
}
