//! Finding a back end and an adapter that work.

use std::collections::VecDeque;

use wgpu::{Backends, Instance, InstanceDescriptor, PowerPreference, Surface};

use super::device::{Gpu, RenderError, is_software};

/// The back ends and their names, with the preferred one first.
const BACK_ENDS: [(&str, Backends); 4] = [
    ("DX12", Backends::DX12),
    ("Metal", Backends::METAL),
    ("Vulkan", Backends::VULKAN),
    ("GL", Backends::GL),
];

const ADVICE: &str = if cfg!(target_os = "linux") {
    "Install your graphics driver. With no GPU, Mesa draws in software: on Debian and Ubuntu, \
     `sudo apt install mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri`."
} else {
    "Update your graphics driver."
};

/// Whether an adapter that draws on the CPU will do, if there is no other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Software {
    Allowed,
    Refused,
}

/// A back end that is waiting to be tried.
struct Candidate {
    name: &'static str,
    backends: Backends,
    /// Whether the back end has been put off once already, for having only software.
    is_last_resort: bool,
}

impl Gpu {
    /// Tries each back end in turn, as a back end can find an adapter and still fail later.
    /// `finish` is the rest of start-up, and may fail too.
    pub fn open<T>(
        software: Software,
        describe: impl Fn() -> InstanceDescriptor,
        make_surface: impl Fn(&Instance) -> Result<Option<Surface<'static>>, String>,
        finish: impl Fn(Self, Option<Surface<'static>>) -> Result<T, String>,
    ) -> Result<T, RenderError> {
        let mut failures = String::new();
        let mut untried = candidates();
        while let Some(candidate) = untried.pop_front() {
            let name = candidate.name;
            let instance = Instance::new(InstanceDescriptor {
                backends: candidate.backends,
                ..describe()
            });
            let try_adapter = || -> Result<_, String> {
                let surface = make_surface(&instance)?;
                let adapter = find_adapter(&instance, surface.as_ref())?;
                Ok((adapter, surface))
            };
            let (adapter, surface) = match try_adapter() {
                Ok(found) => found,
                Err(reason) => {
                    failures += &format!("\n  {name}: {reason}");
                    continue;
                }
            };

            if is_software(&adapter) {
                if software == Software::Refused {
                    failures += &format!("\n  {name}: it has only software");
                    continue;
                }
                // Software waits until every other back end has had the chance to find a real GPU.
                if !candidate.is_last_resort && !untried.is_empty() {
                    untried.push_back(Candidate {
                        is_last_resort: true,
                        ..candidate
                    });
                    continue;
                }
            }

            match Self::on(adapter).and_then(|gpu| finish(gpu, surface)) {
                Ok(opened) => return Ok(opened),
                Err(reason) => failures += &format!("\n  {name}: {reason}"),
            }
        }

        if failures.is_empty() {
            return Err(RenderError(
                "WGPU_BACKEND names no back end of this system; unset it, or try `vulkan` or `gl`"
                    .into(),
            ));
        }
        Err(RenderError(format!(
            "no graphics adapter works here.{failures}\n{ADVICE}"
        )))
    }
}

/// The back ends that this build has and `WGPU_BACKEND` allows, with the preferred one first.
fn candidates() -> VecDeque<Candidate> {
    let allowed =
        Backends::from_env().unwrap_or(Backends::all()) & Instance::enabled_backend_features();
    BACK_ENDS
        .into_iter()
        .filter(|&(_, backends)| allowed.contains(backends))
        .map(|(name, backends)| Candidate {
            name,
            backends,
            is_last_resort: false,
        })
        .collect()
}

fn find_adapter(
    instance: &Instance,
    surface: Option<&Surface<'_>>,
) -> Result<wgpu::Adapter, String> {
    // With no preference, other systems give the GPU that their user has chosen. Metal lists the hungry one first.
    let usual = if cfg!(target_os = "macos") {
        PowerPreference::LowPower
    } else {
        PowerPreference::None
    };
    let power_preference = PowerPreference::from_env().unwrap_or(usual);
    let options = wgpu::RequestAdapterOptions {
        compatible_surface: surface,
        power_preference,
        ..Default::default()
    };
    pollster::block_on(instance.request_adapter(&options)).map_err(|_| "no adapter".into())
}
