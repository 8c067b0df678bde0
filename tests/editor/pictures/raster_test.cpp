#include "editor/pictures/picture_file.h"
#include "tests/support/pack_folder.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageWriter>
#include <QRandomGenerator>
#include <QTest>
#include <QtEndian>

#include <lcms2.h>
#include <png.h>
#include <webp/encode.h>

#include <cstdio>

#include <jpeglib.h>

namespace hexwright::test {

class RasterTest : public QObject {
    Q_OBJECT

    static constexpr int side = 64;

    static bool alike(const QColor& a, const QColor& b, int slack = 3) {
        return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue()),
                         std::abs(a.alpha() - b.alpha())}) <= slack;
    }

    // The top half has every bit set, and the bottom half none, except in its alpha. `more` may add chunks.
    static QByteArray pngOf(int type, int depth, bool interlaced,
                            const std::function<void(png_structp, png_infop)>& more, png_byte top = 0xff) {
        QByteArray bytes;
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);
        const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
            static_cast<QByteArray*>(png_get_io_ptr(writer))->append(reinterpret_cast<char*>(data), size);
        };
        png_set_write_fn(png, &bytes, append, [](png_structp) {});
        png_set_IHDR(png, info, side, side, depth, type, interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
        if (type == PNG_COLOR_TYPE_PALETTE) {
            std::vector<png_color> palette(1U << depth, {255, 255, 0});
            palette.front() = {0, 0, 255};
            png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
        }
        more(png, info);
        png_write_info(png, info);
        std::vector<png_byte> light(png_get_rowbytes(png, info), top);
        std::vector<png_byte> dark(light.size());
        for (std::size_t i = 0; (type & PNG_COLOR_MASK_ALPHA) != 0 && i < dark.size(); ++i) {
            dark[i] = (i / (depth / 8) + 1) % png_get_channels(png, info) == 0 ? 0xff : 0;
        }
        std::vector<png_bytep> rows(side / 2, light.data());
        rows.resize(side, dark.data());
        png_write_image(png, rows.data());
        png_write_end(png, nullptr);
        png_destroy_write_struct(&png, &info);
        return bytes;
    }

    static QByteArray saved(const QImage& image, const char* format) {
        QBuffer buffer;
        image.save(&buffer, format, 95);
        return buffer.data();
    }

    static QByteArray webpOf(const QImage& source) {
        const QImage image = source.convertToFormat(QImage::Format_RGBA8888);
        std::uint8_t* data = nullptr;
        const std::size_t size =
            WebPEncodeLosslessRGBA(image.bits(), image.width(), image.height(), image.width() * 4, &data);
        QByteArray bytes(reinterpret_cast<char*>(data), size);
        WebPFree(data);
        return bytes;
    }

    static QByteArray withProfile(const QByteArray& webp, const QByteArray& profile) {
        const auto chunk = [](const QByteArray& name, const QByteArray& body) {
            const quint32_le size(body.size());
            return name + QByteArray(reinterpret_cast<const char*>(&size), 4) + body +
                   QByteArray(body.size() % 2, '\0');
        };
        return chunk("RIFF", "WEBP" + chunk("VP8X", QByteArray::fromHex("20000000 3f0000 3f0000")) +
                                 chunk("ICCP", profile) + webp.mid(12));
    }

    static QImage flat(const QColor& color) {
        QImage image(side, side, QImage::Format_ARGB32);
        image.fill(color);
        return image;
    }

    static QByteArray bytesOf(cmsHPROFILE profile) {
        cmsUInt32Number size = 0;
        cmsSaveProfileToMem(profile, nullptr, &size);
        QByteArray bytes(size, '\0');
        cmsSaveProfileToMem(profile, bytes.data(), &size);
        cmsCloseProfile(profile);
        return bytes;
    }

    // Of a press whose cyan ink comes out as (0, 160, 224), and whose other inks as black.
    static QByteArray pressProfile() {
        cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
        cmsSetProfileVersion(profile, 2.1);
        cmsSetDeviceClass(profile, cmsSigInputClass);
        cmsSetColorSpace(profile, cmsSigCmykData);
        cmsSetPCS(profile, cmsSigLabData);
        std::array<cmsUInt16Number, 48> table{};
        for (std::size_t corner = 0; corner < 16; ++corner) {
            const cmsCIELab color = corner == 0   ? cmsCIELab{100, 0, 0}
                                    : corner == 8 ? cmsCIELab{61.4, -18.6, -43.2}
                                                  : cmsCIELab{};
            cmsFloat2LabEncodedV2(&table[corner * 3], &color);
        }
        cmsPipeline* steps = cmsPipelineAlloc(nullptr, 4, 3);
        cmsPipelineInsertStage(steps, cmsAT_END, cmsStageAllocCLut16bit(nullptr, 2, 4, 3, table.data()));
        cmsWriteTag(profile, cmsSigAToB0Tag, steps);
        cmsPipelineFree(steps);
        return bytesOf(profile);
    }

    static QByteArray cyanJpeg(J_COLOR_SPACE stored, const QByteArray& profile) {
        jpeg_compress_struct jpeg{};
        jpeg_error_mgr errors{};
        jpeg.err = jpeg_std_error(&errors);
        jpeg_create_compress(&jpeg);
        unsigned char* data = nullptr;
        unsigned long size = 0;
        jpeg_mem_dest(&jpeg, &data, &size);
        jpeg.image_width = jpeg.image_height = side;
        jpeg.input_components = 4;
        jpeg.in_color_space = JCS_CMYK;
        jpeg_set_defaults(&jpeg);
        jpeg_set_colorspace(&jpeg, stored);
        jpeg_set_quality(&jpeg, 100, TRUE);
        jpeg_start_compress(&jpeg, TRUE);
        if (!profile.isEmpty()) {
            jpeg_write_icc_profile(&jpeg, reinterpret_cast<const JOCTET*>(profile.data()), profile.size());
        }
        QByteArray inks = QByteArray::fromHex("00ffffff").repeated(side); // inverted, as Photoshop writes them
        for (auto* row = reinterpret_cast<JSAMPROW>(inks.data()); jpeg.next_scanline < side;) {
            jpeg_write_scanlines(&jpeg, &row, 1);
        }
        jpeg_finish_compress(&jpeg);
        jpeg_destroy_compress(&jpeg);
        QByteArray bytes(reinterpret_cast<char*>(data), size);
        std::free(data);
        return bytes;
    }

private slots:
    void everyKindOfPngIsReadAtAnySize() {
        const std::map<int, std::vector<int>> depths{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                     {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                     {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                     {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                     {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
        for (const auto& [type, allowed] : depths) {
            for (const int depth : allowed) {
                for (int variant = 0; variant < 8; ++variant) {
                    const bool keyed = (variant & 1) != 0 && (type & PNG_COLOR_MASK_ALPHA) == 0;
                    const bool indexed = type == PNG_COLOR_TYPE_PALETTE;
                    const auto key = [keyed](png_structp png, png_infop info) {
                        const png_byte clear = 0;
                        png_color_16 black{};
                        if (keyed) {
                            png_set_tRNS(png, info, &clear, 1, &black);
                        }
                    };
                    const int size = (variant & 2) != 0 ? side : 16;
                    const QImage image = decodeRaster(pngOf(type, depth, (variant & 4) != 0, key), size).image;
                    const QByteArray which =
                        QString("type %1, depth %2, variant %3").arg(type).arg(depth).arg(variant).toUtf8();
                    QVERIFY2(image.size() == QSize(size, size), which);
                    QVERIFY2(image.pixelColor(size - 1, 1) == (indexed ? Qt::yellow : Qt::white), which);
                    const QColor bottom = image.pixelColor(size - 1, size - 2);
                    QVERIFY2(keyed ? bottom.alpha() == 0 : bottom == (indexed ? Qt::blue : Qt::black), which);
                }
            }
        }
    }

    void coloursComeOutAsSrgb_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QColor>("expected");
        const QColor green(60, 180, 90);
        QImage wide = flat(green);
        wide.setColorSpace(QColorSpace::SRgb);
        wide.convertToColorSpace(QColorSpace::AdobeRgb);
        QVERIFY(!alike(wide.pixelColor(0, 0), green, 20));
        QTest::newRow("Adobe RGB in a JPEG") << saved(wide, "jpeg") << green;
        QTest::newRow("Adobe RGB in a PNG") << saved(wide, "png") << green;
        QTest::newRow("Adobe RGB in a WebP") << withProfile(webpOf(wide), wide.colorSpace().iccProfile()) << green;
        const QColor veiled(60, 180, 90, 200);
        QTest::newRow("a WebP with alpha") << webpOf(flat(veiled)) << veiled;
        wide.fill(
            QColor(wide.pixelColor(0, 0).red(), wide.pixelColor(0, 0).green(), wide.pixelColor(0, 0).blue(), 200));
        QTest::newRow("a profile keeps alpha") << saved(wide, "png") << veiled;
        QTest::newRow("CMYK") << cyanJpeg(JCS_CMYK, {}) << QColor(Qt::cyan);
        QTest::newRow("CMYK with a profile") << cyanJpeg(JCS_CMYK, pressProfile()) << QColor(0, 160, 224);
        QTest::newRow("YCCK with a profile") << cyanJpeg(JCS_YCCK, pressProfile()) << QColor(0, 160, 224);

        const QColor halfTheLight(188, 188, 188);
        const auto linear = [](png_structp png, png_infop info) { png_set_gAMA(png, info, 1); };
        QTest::newRow("a gamma of 1") << pngOf(PNG_COLOR_TYPE_RGB, 16, false, linear, 0x80) << halfTheLight;
        const auto linearGrey = [](png_structp png, png_infop info) {
            cmsToneCurve* curve = cmsBuildGamma(nullptr, 1);
            const QByteArray profile = bytesOf(cmsCreateGrayProfile(cmsD50_xyY(), curve));
            cmsFreeToneCurve(curve);
            png_set_iCCP(png, info, "grey", 0, reinterpret_cast<png_const_bytep>(profile.data()), profile.size());
        };
        QTest::newRow("a grey profile") << pngOf(PNG_COLOR_TYPE_GRAY, 8, false, linearGrey, 0x80) << halfTheLight;
    }

    void coloursComeOutAsSrgb() {
        QFETCH(QByteArray, bytes);
        QFETCH(QColor, expected);
        const LoadedPicture loaded = decodeRaster(bytes, 16);
        QCOMPARE(describe(loaded.fault), QString());
        QVERIFY2(alike(loaded.image.pixelColor(2, 2), expected, 6),
                 qPrintable(loaded.image.pixelColor(2, 2).name(QColor::HexArgb)));
    }

    void aFileThatIsCutOffAnywhereIsRefused() {
        QImage noise(side, side, QImage::Format_RGB32);
        QRandomGenerator random(1);
        std::generate_n(reinterpret_cast<QRgb*>(noise.bits()), side * side,
                        [&] { return random.generate() | 0xff000000; });
        QBuffer progressive;
        QImageWriter writer(&progressive, "jpeg");
        writer.setProgressiveScanWrite(true);
        QVERIFY(writer.write(noise));
        const PackFolder folder;
        int files = 0;
        for (const QByteArray& whole : {saved(noise, "png"), saved(noise, "jpeg"), progressive.data(), webpOf(noise)}) {
            QVERIFY(!decodeRaster(whole + "what a phone appends", 16).fault);
            for (qsizetype size = 40; size < whole.size() - 40; size += 61) {
                QVERIFY2(decodeRaster(whole.left(size), 16).fault,
                         qPrintable(QString("file %1, %2 bytes").arg(files).arg(size)));
            }
            const QString path = folder.write(QString::number(++files), whole.left(whole.size() / 2));
            QVERIFY(verifyPicture(path).refusal.contains("cut off"));
            QVERIFY(inspectPicture(path).refusal.contains("cut off"));
        }
        QVERIFY(!decodeRaster(saved(noise, "jpeg").chopped(2), 16).fault); // only the closing mark
        const QByteArray png = saved(noise, "png");
        QCOMPARE(decodeRaster(QByteArray(png).replace(png.size() / 2, 4, "oops"), 16).fault.kind,
                 PictureFault::Kind::Damaged);
    }
};

HEXWRIGHT_TEST(RasterTest);

} // namespace hexwright::test

#include "raster_test.moc"
