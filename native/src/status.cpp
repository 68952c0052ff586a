#include "camrig/status.hpp"

#include <cmath>
#include <cstdint>

namespace camrig {
namespace {

std::string digitsOf(std::uint64_t whole, std::size_t fewest) {
  std::string digits;
  for (; whole > 0 || digits.size() < fewest; whole /= 10)
    digits.insert(0, 1, static_cast<char>('0' + whole % 10));
  return digits;
}

}  // namespace

Status Status::error(std::initializer_list<std::string_view> pieces) {
  std::string message;
  for (const std::string_view piece : pieces) message += piece;
  Status status;
  if (!message.empty()) status.message_ = std::make_shared<const std::string>(std::move(message));
  return status;
}

const std::string& Status::message() const {
  static const std::string none;
  return message_ ? *message_ : none;
}

// As printf's "%.10g", which would add 5 kB to a WebAssembly module.
std::string formatNumber(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  if (value == 0) return "0";

  int exponent = 0;
  double mantissa = std::abs(value);
  for (; mantissa < 1; --exponent) mantissa *= 10;
  for (; mantissa >= 10; ++exponent) mantissa /= 10;
  std::string text = digitsOf(static_cast<std::uint64_t>(std::nearbyint(mantissa * 1e9)), 1);
  if (text.size() > 10) ++exponent;

  const bool isPlain = exponent >= -4 && exponent < 10;
  const int whole = isPlain ? exponent + 1 : 1;
  if (whole < 1) text.insert(0, static_cast<std::size_t>(1 - whole), '0');
  text.insert(static_cast<std::size_t>(whole < 1 ? 1 : whole), 1, '.');
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  if (!isPlain) {
    text += exponent < 0 ? "e-" : "e+";
    text += digitsOf(std::abs(exponent), 2);
  }
  if (value < 0) text.insert(0, 1, '-');
  return text;
}

}  // namespace camrig
