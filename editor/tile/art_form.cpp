#include "editor/tile/art_form.h"

#include "editor/forms/emblem_gallery.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include <cmath>

namespace hexwright {

void addPictureRows(BoundForm& form, const QString& key, const Workbench& bench, const BoundForm::Get<Picture>& get,
                    const ChangePicture& change) {
    const auto has = [get] { return !get().file.empty(); };
    const auto use = [change](const std::string& file) {
        if (!file.empty()) {
            change({ArtForm::tr("Set picture")},
                   [&](Picture& picture) { picture = {.file = file, .wholeFace = picture.wholeFace}; });
        }
    };
    QPushButton* choose =
        pushButton("choosePicture", ArtForm::tr("Picture…"), [&form, bench, use] { use(bench.choosePicture(&form)); });
    QPushButton* paste = pushButton("pastePicture", ArtForm::tr("Paste"), [bench, use] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data != nullptr && holdsPicture(*data)) {
            use(bench.takePicture(*data));
        } else {
            emit bench.document.troubled(ArtForm::tr("There is no picture on the clipboard."));
        }
    });
    QPushButton* remove = pushButton("removePicture", ArtForm::tr("Remove"), [change] {
        change({ArtForm::tr("Remove picture")}, [](Picture& picture) { picture = {}; });
    });
    form.onRefresh([remove, has] { remove->setEnabled(has()); });
    form.addRow(key, {}, rowOf({choose, paste, remove}));

    QLabel* warning = plainLabel(Tone::Body);
    warning->setForegroundRole(QPalette::Link);
    form.addRow("pictureWarning", {}, warning, [warning, get, bench] {
        warning->setText(ArtChecker().check(get(), bench.folder()));
        return !warning->text().isEmpty();
    });
    const auto addSlider = [&](const QString& name, const QString& label, int most,
                               const std::function<double(const Picture&)>& read,
                               const std::function<void(Picture&, double)>& write) {
        QSlider* slider = form.sliderField(
            -most, most, [get, read] { return qRound(read(get())); },
            [change, write, name](int value) {
                change({ArtForm::tr("Adjust picture"), name}, [&](Picture& picture) { write(picture, value); });
            });
        QObject::connect(slider, &QSlider::sliderReleased, &bench.document, &PackDocument::endGesture);
        form.addRow(name, label, slider, has);
    };
    // The zoom doubles with every 40 notches.
    addSlider(
        "zoom", ArtForm::tr("Zoom"), 100, [](const Picture& picture) { return 40 * std::log2(picture.zoom); },
        [](Picture& picture, double value) { picture.zoom = std::round(100 * std::exp2(value / 40)) / 100; });
    addSlider(
        "turn", ArtForm::tr("Turn"), 180, [](const Picture& picture) { return std::remainder(picture.turn, 360); },
        [](Picture& picture, double value) { picture.turn = value; });
    addSlider(
        "across", ArtForm::tr("Across"), 150, [](const Picture& picture) { return 100 * picture.offset.x; },
        [](Picture& picture, double value) { picture.offset.x = value / 100; });
    addSlider(
        "down", ArtForm::tr("Down"), 150, [](const Picture& picture) { return 100 * picture.offset.y; },
        [](Picture& picture, double value) { picture.offset.y = value / 100; });
    QCheckBox* whole = form.flagField(
        ArtForm::tr("A finished picture: draw nothing over it"), [get] { return get().wholeFace; },
        [change](bool on) {
            change({ArtForm::tr("Adjust picture")}, [&](Picture& picture) { picture.wholeFace = on; });
        });
    form.addRow("whole-face", {}, whole, has);
}

ArtForm::ArtForm(const Workbench& bench) : bench_(bench) {
    const auto tile = [this] { return bench_.document.tile(); };
    addHeading(tr("Your own picture"));
    addPictureRows(
        *this, "picture", bench_, [tile] { return tile() != nullptr ? tile()->picture : Picture(); },
        [this](const PackDocument::Step& step, const std::function<void(Picture&)>& change) {
            bench_.document.editTiles(step, [&](Tile& one) { change(one.picture); });
        });
    const auto bare = [tile] { return tile() == nullptr || tile()->picture.file.empty(); };
    addRow({}, {}, plainLabel(Tone::Quiet, tr("Or drop a PNG, JPEG, WebP or SVG on the tile.")), bare);

    const auto setEmblem = [this](const std::string& name) {
        bench_.document.editTiles({tr("Change emblem"), "emblem"}, [&](Tile& one) { one.emblem = name; });
    };
    auto* gallery = new EmblemGallery(bench_.painter);
    gallery->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    connect(gallery, &EmblemGallery::chosen, this, setEmblem);
    addHeading(tr("Emblem"), bare);
    addRow("emblem", {}, gallery, bare);
    QPushButton* none = pushButton("noEmblem", tr("No emblem"), [setEmblem] { setEmblem(""); });
    QPushButton* reset = pushButton("resetLayout", tr("Reset the discs"), [this] {
        bench_.document.editTiles({tr("Reset the discs")}, [](Tile& one) { one.layout.clear(); });
    });
    reset->setToolTip(tr("Put everything that you dragged back in its usual place."));
    addRow("layout", {}, rowOf({none, reset}));
    onRefresh([this, tile, gallery, none, reset] {
        widget()->setEnabled(tile() != nullptr);
        gallery->showFor(tile() != nullptr ? *tile() : Tile());
        none->setEnabled(tile() != nullptr && !tile()->emblem.empty());
        reset->setEnabled(tile() != nullptr && !tile()->layout.empty());
    });
    bench_.follow(this, [this] { refresh(); });
}

} // namespace hexwright
