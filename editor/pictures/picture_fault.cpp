#include "editor/pictures/picture_fault.h"

#include "editor/pictures/picture_file.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

struct FaultWords {
    Q_DECLARE_TR_FUNCTIONS(Picture)
public:
    static QString of(const PictureFault& fault) {
        using Kind = PictureFault::Kind;
        switch (fault.kind) {
        case Kind::None: break;
        case Kind::Missing: return tr("The picture is missing or cannot be read. Put it in the pack's folder.");
        case Kind::FileTooLarge:
            return tr("A picture may take up to %1 MB, and an SVG up to %2 MB. Save a smaller copy.")
                .arg(limits::pictureBytes >> 20U)
                .arg(limits::svgBytes >> 20U);
        case Kind::TooManyPixels:
            return tr("A picture may have up to %1 megapixels, and %2 pixels on a side. Save a smaller copy.")
                .arg(fault.detail)
                .arg(limits::pictureSide);
        case Kind::OtherFormat: return tr("This is not a PNG, JPEG, WebP or SVG picture. Save it as one of them.");
        case Kind::CutOff: return tr("The picture's file is cut off before its end. Copy or download it again.");
        case Kind::Damaged: return tr("The picture is damaged. Save it again from the original.");
        case Kind::OutOfMemory:
            return tr("There is not enough memory for the picture. Close other programs, or save a smaller copy.");
        case Kind::SvgSyntax:
            return tr("This SVG is damaged or cut off at line %1. Save it again from the original.").arg(fault.detail);
        case Kind::SvgTooComplex: return tr("This SVG is too complex. Export it as a PNG.");
        case Kind::SvgHasNoSize: return tr("This SVG has no size. Give it a viewBox, or export it as a PNG.");
        case Kind::SvgNamesFiles:
            return tr("This SVG refers to other files, which are not read. Embed them, or export it as a PNG.");
        case Kind::SvgUndrawable:
            return tr("This SVG uses “%1”, which Hexwright cannot draw. Export it as a PNG.").arg(fault.detail);
        }
        return {};
    }
};

} // namespace

QString describe(const PictureFault& fault) {
    return FaultWords::of(fault);
}

} // namespace hexwright
