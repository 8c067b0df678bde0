#include "editor/styling/style_form.h"

#include "editor/document/pack_pictures.h"
#include "editor/files/user_folders.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {
namespace {

// What the base has anyway is left out of the file.
template <typename Choice>
std::optional<Choice> unlessUsual(int index, const TileStyle& style, Choice Dress::*worn) {
    const auto choice = static_cast<Choice>(index);
    return choice == dressOf({.base = style.base}).*worn ? std::nullopt : std::optional(choice);
}

} // namespace

QString styleName(TileStyle::Base base) {
    switch (base) {
    case TileStyle::Base::Classic: return StyleForm::tr("Classic");
    case TileStyle::Base::Wasteland: return StyleForm::tr("Wasteland");
    case TileStyle::Base::Circuit: return StyleForm::tr("Circuit");
    case TileStyle::Base::Dossier: return StyleForm::tr("Dossier");
    case TileStyle::Base::InkSaver: return StyleForm::tr("Ink saver");
    }
    return {};
}

StyleForm::StyleForm(const Workbench& bench) : bench_(bench) {
    const auto askForPicture = [this] { return bench_.choosePicture(this); };
    QWidget* frame =
        part({tr("Plain rim"), tr("Riveted steel"), tr("Neon"), tr("Ruled band"), tr("Thin line"), tr("My picture…")},
             &TileStyle::frame, &Dress::frame, askForPicture);
    frame->setToolTip(plainToolTip(tr("Your own picture covers the whole tile, so leave its middle transparent. If it "
                                      "is not, only its border is used.")));
    addRow("frame", tr("Frame"), frame);
    addRow("frame-color", tr("Frame colour"), colorField(&TileStyle::frameColor, [this](const Inks& inks) {
               const TileStyle::Frame worn = dressOf(bench_.pack().style).frame;
               return worn == TileStyle::Frame::Neon || worn == TileStyle::Frame::Line ? inks.accent : inks.rim;
           }));
    addRow("ground", tr("Ground"),
           part({tr("Soft light"), tr("Rusty paint"), tr("Circuit board"), tr("Old paper"), tr("White"),
                 tr("Flat colour"), tr("My picture…")},
                &TileStyle::ground, &Dress::ground, askForPicture));
    addRow("ground-color", tr("Ground colour"), colorField(&TileStyle::groundColor, &Inks::ground));
    addRow("font", tr("Font"),
           part({tr("Condensed"), tr("Stencil"), tr("Wide"), tr("Slab serif"), tr("My font…")}, &TileStyle::font,
                &Dress::font, [this] { return askForFont(); }));
    addRow("names", tr("Names"),
           choice({tr("On a plate"), tr("Without a plate"), tr("No names")}, &TileStyle::names, &Dress::names));
    addRow("pictures", tr("Pictures"),
           choice({tr("As they are"), tr("Tinted"), tr("Black and white"), tr("In a round window")},
                  &TileStyle::pictures, &Dress::pictures));
    addRow("emblems", tr("Emblems"),
           choice({tr("Raised"), tr("Sprayed"), tr("Glowing"), tr("Stamped"), tr("Flat")}, &TileStyle::emblems,
                  &Dress::emblems));
    bench_.follow(this, [this] { refresh(); });
}

void StyleForm::change(const std::function<void(TileStyle&)>& how) {
    bench_.document.edit({tr("Change style")}, [&](Pack& pack) { how(pack.style); });
}

template <typename Choice>
QWidget* StyleForm::choice(const QStringList& labels, std::optional<Choice> TileStyle::*chosen, Choice Dress::*worn) {
    return choiceField(
        labels, [this, worn] { return static_cast<int>(dressOf(bench_.pack().style).*worn); },
        [this, chosen, worn](int index) {
            change([&](TileStyle& style) { style.*chosen = unlessUsual(index, style, worn); });
        });
}

template <typename Choice>
QWidget* StyleForm::part(const QStringList& labels, TileStyle::Part<Choice> TileStyle::*chosen, Choice Dress::*worn,
                         const std::function<std::string()>& askForFile) {
    const int own = static_cast<int>(labels.size()) - 1;
    return choiceField(
        labels,
        [this, chosen, worn, own] {
            const TileStyle& style = bench_.pack().style;
            return (style.*chosen).file.empty() ? static_cast<int>(dressOf(style).*worn) : own;
        },
        [this, chosen, worn, own, askForFile](int index) {
            if (index < own) {
                change([&](TileStyle& style) { style.*chosen = {unlessUsual(index, style, worn)}; });
            } else if (const std::string file = askForFile(); !file.empty()) {
                change([&](TileStyle& style) { style.*chosen = {.file = file}; });
            } else { // the box goes back to what it showed
                QMetaObject::invokeMethod(this, &StyleForm::refresh, Qt::QueuedConnection);
            }
        });
}

QWidget* StyleForm::colorField(std::string TileStyle::*chosen, const std::function<QColor(const Inks&)>& shown) {
    const auto now = [this, shown] { return shown(inksOf(bench_.pack(), InkStyle::Color)); };
    QPushButton* pick = pushButton("pick", {}, [this, chosen, now] {
        if (const QColor color = QColorDialog::getColor(now(), this); color.isValid()) {
            change([&](TileStyle& style) { style.*chosen = color.name().toStdString(); });
        }
    });
    pick->setAutoDefault(false);
    pick->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QToolButton* reset = iconButton("reset", Icon::Undo, tr("Follow the pack's colour"),
                                    [this, chosen] { change([&](TileStyle& style) { (style.*chosen).clear(); }); });
    onRefresh([this, chosen, now, pick, reset] {
        const QString own = QString::fromStdString(bench_.pack().style.*chosen);
        pick->setText(own.isEmpty() ? tr("From the pack's colour") : own);
        pick->setIcon(paintedIcon([color = now()](QPainter& painter, const QRectF& box, const QColor& ink) {
            painter.setPen(QPen(ink, 0));
            painter.setBrush(color);
            painter.drawPolygon(hexagon(box.center(), box.width() / 2));
        }));
        reset->setEnabled(!own.isEmpty());
    });
    return rowOf({pick, reset});
}

std::string StyleForm::askForFont() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a font"), pathOf(UserFolder::Home),
                                                      tr("Fonts") + " (*.ttf *.otf *.TTF *.OTF)");
    const AddedPicture added = path.isEmpty() ? AddedPicture() : addFont(path, bench_.folder());
    if (!added.message.isEmpty()) {
        tell(this, added.message);
    }
    return added.file;
}

} // namespace hexwright
