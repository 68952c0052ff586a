/// No browser has LZMA built in, and the libraries' decoders are several times the size of this one. It
/// reads only what the build wrote, and relies on WebAssembly's sandbox to stop on anything else.
#pragma once

#include <cstdint>
#include <span>

namespace camrig::packing {

/// Fills `output` from a ".lzma" file with the default parameters and an end mark. False if it is damaged.
bool decodeLzma(std::span<const std::uint8_t> input, std::span<std::uint8_t> output);

}  // namespace camrig::packing
