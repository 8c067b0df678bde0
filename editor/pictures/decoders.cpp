#include "editor/pictures/decoders.h"

#include <QColorSpace>
#include <QtEndian>

#include <png.h>
#include <webp/demux.h>

#include <csetjmp>
#include <cstdio>

// They need <cstdio> before them, and the second needs the first.
#include <jpeglib.h>

#include <jerror.h>

namespace hexwright {
namespace {

using RawFault = PictureFault::Kind;

const unsigned char* unsignedBytes(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

bool allocate(RawPixels& raw, unsigned width, unsigned height) {
    raw.image = QImage(static_cast<int>(width), static_cast<int>(height), QImage::Format_RGBA8888);
    raw.fault = raw.image.isNull() ? RawFault::OutOfMemory : raw.fault;
    return !raw.image.isNull();
}

// libpng and libjpeg leave by longjmp, so all that needs destroying is a member of these two classes.
class PngDecoder {
public:
    explicit PngDecoder(const QByteArray& bytes) : rest_(bytes) {}
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    RawPixels run() {
        if (info_ == nullptr) {
            return {.fault = RawFault::OutOfMemory};
        }
        if (setjmp(png_jmpbuf(png_)) == 0) {
            read();
        } else if (raw_.fault == RawFault::None) {
            raw_.fault = RawFault::Damaged;
        }
        return std::move(raw_);
    }

private:
    static void supply(png_structp png, png_bytep into, std::size_t count) {
        auto& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
        if (std::cmp_greater(count, self.rest_.size())) {
            self.raw_.fault = RawFault::CutOff;
            png_longjmp(png, 1);
        }
        std::copy_n(self.rest_.data(), count, into);
        self.rest_ = self.rest_.sliced(static_cast<qsizetype>(count));
    }

    void read() {
        png_set_read_fn(png_, this, supply);
        png_read_info(png_, info_);
        raw_.opaque = (png_get_color_type(png_, info_) & PNG_COLOR_MASK_ALPHA) == 0 &&
                      png_get_valid(png_, info_, PNG_INFO_tRNS) == 0;
        raw_.profile = profile();
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        if (allocate(raw_, png_get_image_width(png_, info_), png_get_image_height(png_, info_))) {
            for (int row = 0; row < passes * raw_.image.height(); ++row) {
                png_read_row(png_, raw_.image.scanLine(row % raw_.image.height()), nullptr);
            }
        }
    }

    // Without a profile, a PNG may still state its gamma and its primaries.
    [[nodiscard]] QByteArray profile() const {
        png_charp name = nullptr;
        int compression = 0;
        png_bytep bytes = nullptr;
        png_uint_32 size = 0;
        if (png_get_iCCP(png_, info_, &name, &compression, &bytes, &size) != 0) {
            return {reinterpret_cast<const char*>(bytes), size};
        }
        double gamma = 0;
        if (png_get_valid(png_, info_, PNG_INFO_sRGB) != 0 || png_get_gAMA(png_, info_, &gamma) == 0) {
            return {};
        }
        QColorSpace space(QColorSpace::SRgb);
        std::array<QPointF, 4> at;
        if (png_get_cHRM(png_, info_, &at[0].rx(), &at[0].ry(), &at[1].rx(), &at[1].ry(), &at[2].rx(), &at[2].ry(),
                         &at[3].rx(), &at[3].ry()) != 0) {
            space.setPrimaries(at[0], at[1], at[2], at[3]);
        }
        if (std::abs(gamma - 1 / 2.2) > 0.005) { // which is how programs write "sRGB"
            space.setTransferFunction(QColorSpace::TransferFunction::Gamma, static_cast<float>(1 / gamma));
        }
        return space == QColorSpace::SRgb ? QByteArray() : space.iccProfile();
    }

    QByteArrayView rest_;
    RawPixels raw_;
    png_structp png_ = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp png, png_const_charp) { png_longjmp(png, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

class JpegDecoder {
public:
    JpegDecoder() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = warn;
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() {
        jpeg_destroy_decompress(&jpeg_);
        std::free(profile_);
    }

    RawPixels run(const QByteArray& bytes, int longestSide) {
        if (setjmp(escape_) == 0) {
            read(bytes, static_cast<unsigned>(longestSide));
        }
        return std::move(raw_);
    }

private:
    static void fail(j_common_ptr jpeg) {
        auto& self = *static_cast<JpegDecoder*>(jpeg->client_data);
        self.raw_.fault = jpeg->err->msg_code == JERR_OUT_OF_MEMORY ? RawFault::OutOfMemory
                          : self.ended_                             ? RawFault::CutOff
                                                                    : RawFault::Damaged;
        std::longjmp(self.escape_, 1);
    }

    // libjpeg only warns where it makes pixels up. A file that lacks nothing but its closing mark is whole.
    static void warn(j_common_ptr jpeg, int /*level*/) {
        auto& self = *static_cast<JpegDecoder*>(jpeg->client_data);
        const int code = jpeg->err->msg_code;
        self.ended_ = self.ended_ || code == JWRN_JPEG_EOF;
        if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC ||
            (self.ended_ && self.jpeg_.progressive_mode != 0)) {
            fail(jpeg);
        }
    }

    void read(const QByteArray& bytes, unsigned longestSide) {
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, unsignedBytes(bytes), bytes.size());
        jpeg_save_markers(&jpeg_, JPEG_APP0 + 2, 0xffff);
        jpeg_read_header(&jpeg_, TRUE);
        if (unsigned size = 0; jpeg_read_icc_profile(&jpeg_, &profile_, &size) != 0) {
            raw_.profile = QByteArray(reinterpret_cast<const char*>(profile_), size);
        }
        raw_.cmyk = jpeg_.out_color_space == JCS_CMYK;
        jpeg_.out_color_space = raw_.cmyk ? JCS_CMYK : JCS_EXT_RGBA;
        const unsigned longest = std::max(jpeg_.image_width, jpeg_.image_height);
        jpeg_.scale_denom = std::bit_floor(std::clamp(longest / longestSide, 1U, 8U));
        jpeg_start_decompress(&jpeg_);
        if (allocate(raw_, jpeg_.output_width, jpeg_.output_height)) {
            while (jpeg_.output_scanline < jpeg_.output_height) {
                JSAMPROW row = raw_.image.scanLine(static_cast<int>(jpeg_.output_scanline));
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
        }
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
    JOCTET* profile_ = nullptr;
    bool ended_ = false;
    RawPixels raw_;
};

} // namespace

RawPixels decodePng(const QByteArray& bytes) {
    return PngDecoder(bytes).run();
}

RawPixels decodeJpeg(const QByteArray& bytes, int longestSide) {
    return JpegDecoder().run(bytes, longestSide);
}

RawPixels decodeWebp(const QByteArray& bytes) {
    if (qint64{qFromLittleEndian<quint32>(bytes.constData() + 4)} + 8 > bytes.size()) {
        return {.fault = RawFault::CutOff};
    }
    const WebPData data{unsignedBytes(bytes), static_cast<std::size_t>(bytes.size())};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> webp(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator frame;
    if (!webp || WebPDemuxGetFrame(webp.get(), 1, &frame) == 0) {
        return {.fault = RawFault::Damaged};
    }
    RawPixels raw;
    if (WebPChunkIterator chunk; WebPDemuxGetChunk(webp.get(), "ICCP", 1, &chunk) != 0) {
        raw.profile =
            QByteArray(reinterpret_cast<const char*>(chunk.chunk.bytes), static_cast<qsizetype>(chunk.chunk.size));
    }
    if (!allocate(raw, WebPDemuxGetI(webp.get(), WEBP_FF_CANVAS_WIDTH),
                  WebPDemuxGetI(webp.get(), WEBP_FF_CANVAS_HEIGHT))) {
        return raw;
    }
    raw.opaque = frame.has_alpha == 0 && QSize(frame.width, frame.height) == raw.image.size();
    raw.image.fill(Qt::transparent);
    const qsizetype start = frame.y_offset * raw.image.bytesPerLine() + frame.x_offset * 4;
    if (WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, raw.image.bits() + start,
                           raw.image.sizeInBytes() - start, static_cast<int>(raw.image.bytesPerLine())) == nullptr) {
        raw.fault = RawFault::Damaged;
    }
    return raw;
}

QSize webpSize(const QByteArray& start) {
    QSize size;
    return WebPGetInfo(unsignedBytes(start), start.size(), &size.rwidth(), &size.rheight()) != 0 ? size : QSize();
}

} // namespace hexwright
