#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hexwright {

enum class Encoding : std::uint8_t { Utf8, Utf8WithBom, Utf16Le, Utf16Be, Windows1250 };

struct DecodedText {
    std::string utf8; // without a byte-order mark; line ends as they were
    Encoding encoding = Encoding::Utf8;
};

// Bytes that are not UTF-8 or UTF-16 are taken as Windows-1250. Nothing if they are no text at all.
std::optional<DecodedText> decodeText(std::string_view bytes);

// Nothing if the encoding lacks one of the letters.
std::optional<std::string> encodeText(std::string_view utf8, Encoding encoding);

} // namespace hexwright
