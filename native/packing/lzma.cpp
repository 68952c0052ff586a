#include "lzma.hpp"

#include <array>

namespace camrig::packing {
namespace {

using std::uint32_t;

/// The header, and the range coder's first byte, which is always 0.
constexpr std::size_t headerSize = 14;
constexpr uint32_t contextBits = 3;
constexpr uint32_t positionCount = 4;
constexpr uint32_t stateCount = 12;

/// The chance of a 0, in 2048ths, less one half. So a model starts as zeros.
using Odds = std::int16_t;
template <std::size_t bits>
using Tree = std::array<Odds, 1U << bits>;

struct LengthModel {
  Odds isLonger, isLongest;
  std::array<Tree<3>, positionCount> shortest, longer;
  Tree<8> longest;
};

struct StateModel {
  std::array<Odds, positionCount> isMatch, isLong;
  Odds isRepeat;
  std::array<Odds, 3> isOlder;
};

class Decoder {
 public:
  explicit Decoder(const std::uint8_t* input) : next_(input) {
    for (int i = 0; i < 4; ++i) code_ = code_ << 8 | *next_++;
  }

  [[nodiscard]] const std::uint8_t* next() const { return next_; }

  /// Whether the last packet was the end mark. A changed byte before it would have derailed the decoder.
  [[nodiscard]] bool hasEnded() const { return recent_[0] == 0xFFFFFFFF && code_ == 0; }

  /// Decodes one literal or match at `at`, and returns where it ends. An engine optimises a function only
  /// between its calls, so this is kept out of the loop that calls it.
  [[gnu::noinline]] uint32_t packet(std::span<std::uint8_t> output, uint32_t at) {
    std::uint8_t* const bytes = output.data();
    const uint32_t position = at % positionCount;
    const bool followsLiteral = state_ < 7;
    StateModel& model = states_[state_];
    if (!bit(model.isMatch[position])) {
      bytes[at] = literal(at > 0 ? bytes[at - 1] : 0, followsLiteral ? 0 : 256 | bytes[at - recent_[0] - 1]);
      state_ = state_ < 4 ? 0 : state_ - (state_ < 10 ? 3 : 6);
      return at + 1;
    }

    uint32_t count = 1;
    uint32_t age = 0;
    if (bit(model.isRepeat)) {
      while (age < 3 && bit(model.isOlder[age])) ++age;
      if (age > 0 || bit(model.isLong[position])) count = length(repeatLengths_, position);
      state_ = followsLiteral ? (count == 1 ? 9 : 8) : 11;
    } else {
      count = length(matchLengths_, position);
      age = 3;
      recent_[age] = distance(count);
      state_ = followsLiteral ? 7 : 10;
    }
    for (; age > 0; --age) std::swap(recent_[age], recent_[age - 1]);
    for (; count > 0 && at < output.size(); --count, ++at) bytes[at] = bytes[at - recent_[0] - 1];
    return at;
  }

 private:
  /// Keeps `zeroPart` of the range for a 0, or `onePart` for a 1.
  uint32_t decide(uint32_t zeroPart, uint32_t onePart) {
    const bool isOne = code_ >= zeroPart;
    range_ = isOne ? onePart : zeroPart;
    code_ -= isOne ? zeroPart : 0;
    if (range_ < 1U << 24) {
      range_ <<= 8;
      code_ = code_ << 8 | *next_++;
    }
    return isOne;
  }

  uint32_t bit(Odds& odds) {
    const uint32_t chance = 1024 + odds;
    const uint32_t bound = (range_ >> 11) * chance;
    const uint32_t value = decide(bound, range_ - bound);
    odds = static_cast<Odds>(odds + (value != 0 ? -(chance >> 5) : (2048 - chance) >> 5));
    return value;
  }

  uint32_t tree(Odds* table, uint32_t bits) {
    uint32_t node = 1;
    while (node < 1U << bits) node = 2 * node + bit(table[node]);
    return node - (1U << bits);
  }

  uint32_t reversedTree(Odds* table, uint32_t bits) {
    const uint32_t value = tree(table, bits);
    uint32_t reversed = 0;
    for (uint32_t place = 0; place < bits; ++place) reversed = 2 * reversed + (value >> place & 1);
    return reversed;
  }

  uint32_t length(LengthModel& model, uint32_t position) {
    if (!bit(model.isLonger)) return 2 + tree(model.shortest[position].data(), 3);
    return bit(model.isLongest) ? 18 + tree(model.longest.data(), 8)
                                : 10 + tree(model.longer[position].data(), 3);
  }

  uint32_t distance(uint32_t count) {
    const uint32_t slot = tree(slots_[count < 5 ? count - 2 : 3].data(), 6);
    if (slot < 4) return slot;
    const uint32_t bits = slot / 2 - 1;
    uint32_t high = 2 + slot % 2;
    if (slot < 14) return (high << bits) + reversedTree(&nearBits_[(high << bits) - slot], bits);
    for (uint32_t left = bits; left > 4; --left) high = 2 * high + decide(range_ / 2, range_ / 2);
    return 16 * high + reversedTree(lowBits_.data(), 4);
  }

  /// After a match, `expected` is 256 plus the byte that would have come next. It guides the bits for as long
  /// as they agree with it.
  std::uint8_t literal(uint32_t previous, uint32_t expected) {
    std::array<Tree<8>, 3>& tables = literals_[previous >> (8 - contextBits)];
    uint32_t node = 1;
    for (uint32_t left = 8; left > 0; --left) {
      const bool isGuided = expected >> left == node;
      node = 2 * node + bit(tables[isGuided ? 1 + (expected >> (left - 1) & 1) : 0][node]);
    }
    return static_cast<std::uint8_t>(node);
  }

  const std::uint8_t* next_;
  uint32_t range_ = 0xFFFFFFFF;
  uint32_t code_ = 0;
  uint32_t state_ = 0;
  std::array<uint32_t, 4> recent_{};  ///< The last distances, less 1.

  std::array<StateModel, stateCount> states_{};
  LengthModel matchLengths_{};
  LengthModel repeatLengths_{};
  std::array<Tree<6>, 4> slots_{};
  Tree<7> nearBits_{};
  Tree<4> lowBits_{};
  std::array<std::array<Tree<8>, 3>, 1U << contextBits> literals_{};
};

}  // namespace

bool decodeLzma(std::span<const std::uint8_t> input, std::span<std::uint8_t> output) {
  Decoder decoder(input.data() + headerSize);
  for (uint32_t at = 0; at < output.size();) {
    at = decoder.packet(output, at);
    if (decoder.next() > input.data() + input.size()) return false;
  }
  decoder.packet(output, static_cast<uint32_t>(output.size()));
  return decoder.hasEnded();
}

}  // namespace camrig::packing
