#include "engine/yaml/encoding.h"

#include <algorithm>
#include <array>

namespace hexwright {
namespace {

// The letters of bytes 128 to 255; 0 where Windows-1250 has none.
constexpr std::array<char16_t, 128> windows1250{
    0x20AC, 0x0000, 0x201A, 0x0000, 0x201E, 0x2026, 0x2020, 0x2021, 0x0000, 0x2030, 0x0160, 0x2039, 0x015A,
    0x0164, 0x017D, 0x0179, 0x0000, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x0000, 0x2122,
    0x0161, 0x203A, 0x015B, 0x0165, 0x017E, 0x017A, 0x00A0, 0x02C7, 0x02D8, 0x0141, 0x00A4, 0x0104, 0x00A6,
    0x00A7, 0x00A8, 0x00A9, 0x015E, 0x00AB, 0x00AC, 0x00AD, 0x00AE, 0x017B, 0x00B0, 0x00B1, 0x02DB, 0x0142,
    0x00B4, 0x00B5, 0x00B6, 0x00B7, 0x00B8, 0x0105, 0x015F, 0x00BB, 0x013D, 0x02DD, 0x013E, 0x017C, 0x0154,
    0x00C1, 0x00C2, 0x0102, 0x00C4, 0x0139, 0x0106, 0x00C7, 0x010C, 0x00C9, 0x0118, 0x00CB, 0x011A, 0x00CD,
    0x00CE, 0x010E, 0x0110, 0x0143, 0x0147, 0x00D3, 0x00D4, 0x0150, 0x00D6, 0x00D7, 0x0158, 0x016E, 0x00DA,
    0x0170, 0x00DC, 0x00DD, 0x0162, 0x00DF, 0x0155, 0x00E1, 0x00E2, 0x0103, 0x00E4, 0x013A, 0x0107, 0x00E7,
    0x010D, 0x00E9, 0x0119, 0x00EB, 0x011B, 0x00ED, 0x00EE, 0x010F, 0x0111, 0x0144, 0x0148, 0x00F3, 0x00F4,
    0x0151, 0x00F6, 0x00F7, 0x0159, 0x016F, 0x00FA, 0x0171, 0x00FC, 0x00FD, 0x0163, 0x02D9};

constexpr std::string_view utf8Bom = "\xEF\xBB\xBF";

bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code < 0xE000;
}

std::optional<std::u32string> fromUtf8(std::string_view bytes) {
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    std::u32string codes;
    for (std::size_t i = 0; i < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[i++]);
        const int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
        char32_t code = more == 0 ? lead : lead & (0x3FU >> more);
        for (int k = 0; k < more; ++k, ++i) {
            if (i >= bytes.size() || (static_cast<unsigned char>(bytes[i]) & 0xC0U) != 0x80) {
                return std::nullopt;
            }
            code = code << 6U | (static_cast<unsigned char>(bytes[i]) & 0x3FU);
        }
        if ((more == 0 && lead >= 0x80) || lead > 0xF4 || code < smallest[more] || code > 0x10FFFF ||
            isSurrogate(code)) {
            return std::nullopt;
        }
        codes += code;
    }
    return codes;
}

std::string toUtf8(const std::u32string& codes) {
    constexpr std::array<unsigned, 4> leads{0, 0xC0, 0xE0, 0xF0};
    std::string bytes;
    for (const char32_t code : codes) {
        const int more = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;
        bytes += static_cast<char>(leads[more] | code >> (6 * more));
        for (int k = more - 1; k >= 0; --k) {
            bytes += static_cast<char>(0x80U | ((code >> (6 * k)) & 0x3FU));
        }
    }
    return bytes;
}

std::optional<std::u32string> fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t i) -> char32_t {
        return static_cast<unsigned char>(bytes[i + (bigEndian ? 0 : 1)]) << 8U |
               static_cast<unsigned char>(bytes[i + (bigEndian ? 1 : 0)]);
    };
    if (bytes.size() % 2 != 0) {
        return std::nullopt;
    }
    std::u32string codes;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if (isSurrogate(code)) {
            i += 2;
            if (code >= 0xDC00 || i >= bytes.size() || (unitAt(i) & 0xFC00U) != 0xDC00) {
                return std::nullopt;
            }
            code = 0x10000 + ((code - 0xD800) << 10U) + (unitAt(i) - 0xDC00);
        }
        codes += code;
    }
    return codes;
}

std::string toUtf16(const std::u32string& codes, bool bigEndian) {
    std::string bytes;
    const auto put = [&](char32_t unit) {
        bytes += static_cast<char>(bigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8U);
    };
    put(0xFEFF);
    for (const char32_t code : codes) {
        if (code < 0x10000) {
            put(code);
        } else {
            put(0xD800 + ((code - 0x10000) >> 10U));
            put(0xDC00 + (code & 0x3FFU));
        }
    }
    return bytes;
}

std::u32string fromWindows1250(std::string_view bytes) {
    std::u32string codes;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        codes += code < 128 ? char32_t{code} : char32_t{windows1250[code - 128]};
    }
    return codes;
}

std::optional<std::string> toWindows1250(const std::u32string& codes) {
    std::string bytes;
    for (const char32_t code : codes) {
        const auto* found = std::ranges::find(windows1250, code);
        if (code >= 128 && found == windows1250.end()) {
            return std::nullopt;
        }
        bytes += static_cast<char>(code < 128 ? code : 128 + (found - windows1250.begin()));
    }
    return bytes;
}

std::optional<DecodedText> asText(const std::optional<std::u32string>& codes, Encoding encoding) {
    if (!codes || codes->find(U'\0') != std::u32string::npos) {
        return std::nullopt;
    }
    return DecodedText{toUtf8(*codes), encoding};
}

} // namespace

std::optional<DecodedText> decodeText(std::string_view bytes) {
    if (bytes.starts_with(utf8Bom)) {
        return asText(fromUtf8(bytes.substr(utf8Bom.size())), Encoding::Utf8WithBom);
    }
    const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    // Without a mark, UTF-16 shows by the zero byte of its first, ASCII, letter.
    if (marked || (bytes.size() >= 2 && (bytes[0] == 0 || bytes[1] == 0))) {
        const bool bigEndian = bytes[0] == (marked ? '\xFE' : '\0');
        return asText(fromUtf16(bytes.substr(marked ? 2 : 0), bigEndian),
                      bigEndian ? Encoding::Utf16Be : Encoding::Utf16Le);
    }
    if (const auto codes = fromUtf8(bytes)) {
        return asText(codes, Encoding::Utf8);
    }
    return asText(fromWindows1250(bytes), Encoding::Windows1250);
}

std::optional<std::string> encodeText(std::string_view utf8, Encoding encoding) {
    const auto codes = fromUtf8(utf8);
    if (!codes) {
        return std::nullopt;
    }
    switch (encoding) {
    case Encoding::Utf8: return std::string(utf8);
    case Encoding::Utf8WithBom: return std::string(utf8Bom).append(utf8);
    case Encoding::Utf16Le: return toUtf16(*codes, false);
    case Encoding::Utf16Be: return toUtf16(*codes, true);
    case Encoding::Windows1250: return toWindows1250(*codes);
    }
    return std::nullopt;
}

} // namespace hexwright
