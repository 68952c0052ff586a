/// WebAssembly compresses a tenth better with each kind of operand in a stream of its own. Splitting and
/// joining take the same walk, so an instruction that it misreads costs some size and loses nothing.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>

namespace camrig::packing {

enum Stream {
  Sections,
  Lengths,
  Variables,
  Opcodes,
  Locals,
  Offsets,
  Integers,
  Calls,
  Constants,
  streamCount
};

/// The split form is this table of where each stream starts, and then the streams.
using Starts = std::array<std::uint32_t, streamCount>;

/// A local is stored as its rank among those that the function used last, which is nearly always small.
class RecentLocals {
 public:
  void reset() { std::iota(order_.begin(), order_.end(), std::uint8_t{0}); }

  [[nodiscard]] std::uint8_t rankOf(std::uint8_t local) const {
    return static_cast<std::uint8_t>(std::find(order_.begin(), order_.end(), local) - order_.begin());
  }

  /// The local at this rank, which then ranks first.
  std::uint8_t use(std::uint8_t rank) {
    const std::uint8_t local = order_[rank];
    for (; rank > 0; --rank) order_[rank] = order_[rank - 1];
    return order_[0] = local;
  }

 private:
  std::array<std::uint8_t, 256> order_{};
};

/// Visits a module's bytes in order. `move(stream, byte, locals)` passes a byte to or from a stream.
///
/// It also XORs each function's stated length with the length that it walked. So one walk turns the lengths
/// into zeros, and the next one restores them.
template <class Move>
class Walk {
 public:
  Walk(std::span<std::uint8_t> wasm, Move move) : wasm_(wasm), move_(move) {}

  void module() {
    constexpr std::uint8_t codeSection = 10;
    bytes(Sections, 8);
    while (hasMore()) {
      const std::uint8_t id = bytes(Sections, 1);
      const std::uint32_t length = number(Sections);
      if (id != codeSection) {
        bytes(Sections, length);
        continue;
      }
      for (std::uint32_t left = number(Sections); left > 0 && hasMore(); --left) function();
    }
  }

 private:
  [[nodiscard]] bool hasMore() const { return at_ < wasm_.size(); }

  /// Returns the last one, or 0 at the end.
  std::uint8_t bytes(Stream stream, std::uint32_t count) {
    std::uint8_t last = 0;
    for (; count > 0 && hasMore(); --count) {
      move_(stream, wasm_[at_], locals_);
      last = wasm_[at_++];
    }
    return last;
  }

  std::uint32_t number(Stream stream) {
    std::uint32_t value = 0;
    for (std::uint32_t shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = bytes(stream, 1);
      value |= (byte & 127) << (shift & 31);
    }
    return value;
  }

  void address() {
    number(Opcodes);
    number(Offsets);
  }

  void vectorOperands(std::uint32_t code) {
    if (code < 12 || (code >= 84 && code <= 93)) address();
    if (code == 12 || code == 13) bytes(Constants, 16);
    if ((code >= 21 && code <= 34) || (code >= 84 && code <= 91)) bytes(Opcodes, 1);
  }

  void operands(std::uint8_t code) {
    // else, end, return, drop and select.
    const bool isBare = code == 0x05 || code == 0x0b || code == 0x0f || code == 0x1a || code == 0x1b;
    if (code >= 0x20 && code <= 0x22) {
      number(Locals);
    } else if (code >= 0x28 && code <= 0x3e) {
      address();
    } else if (code == 0x10) {
      number(Calls);
    } else if (code == 0x41) {
      number(Integers);
    } else if (code == 0x42) {
      number(Constants);
    } else if (code == 0x43 || code == 0x44) {
      bytes(Constants, 4 * (code - 0x42));
    } else if (code == 0x0e) {
      bytes(Opcodes, number(Opcodes) + 1);
    } else if (code == 0x11) {
      number(Opcodes);
      number(Opcodes);
    } else if (code == 0xfd) {
      vectorOperands(number(Opcodes));
    } else if ((code >= 2 && code <= 0x24 && !isBare) || code == 0xfc) {
      number(Opcodes);
    }
  }

  void function() {
    std::size_t lengthAt = at_;
    number(Lengths);
    const std::size_t start = at_;
    bytes(Variables, 2 * number(Variables));
    locals_.reset();
    for (std::uint32_t depth = 1; depth > 0 && hasMore();) {
      const std::uint8_t code = bytes(Opcodes, 1);
      // block, loop and if open a level, and end closes one.
      depth += (code >= 0x02 && code <= 0x04) - (code == 0x0b);
      operands(code);
    }
    for (std::size_t length = at_ - start; lengthAt < start; length >>= 7) wasm_[lengthAt++] ^= length & 127;
  }

  std::span<std::uint8_t> wasm_;
  Move move_;
  std::size_t at_ = 0;
  RecentLocals locals_;
};

}  // namespace camrig::packing
