#pragma once

#include <QString>

namespace hexwright {

// Why a picture is refused. It is kept as a value, since the language may change.
struct PictureFault {
    enum class Kind : std::uint8_t {
        None,
        Missing,
        FileTooLarge,
        TooManyPixels, // megapixels allowed
        OtherFormat,
        CutOff,
        Damaged,
        OutOfMemory,
        SvgSyntax, // line
        SvgTooComplex,
        SvgHasNoSize,
        SvgNamesFiles,
        SvgUndrawable, // the element or property
    };

    Kind kind = Kind::None;
    QString detail;

    explicit operator bool() const { return kind != Kind::None; }
};

// Its cause and what to do about it, in the current language. Empty for none.
QString describe(const PictureFault& fault);

} // namespace hexwright
