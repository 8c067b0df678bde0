#pragma once

#include "editor/art/tile_painter.h"
#include "editor/document/pack_document.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/painted_icon.h"

class QBoxLayout;
class QMimeData;

namespace hexwright {

class PackLibrary;

// What the editor's widgets work on and with. All three outlive them.
struct Workbench {
    PackDocument& document;
    PackLibrary& library;
    const TilePainter& painter;

    [[nodiscard]] const Pack& pack() const { return document.pack(); }
    [[nodiscard]] QString folder() const;
    [[nodiscard]] PackArt art() const { return {pack(), folder()}; }

    // Calls `refresh` after each edit and each change of selection, for as long as `widget` lives.
    void follow(QWidget* widget, const std::function<void()>& refresh) const;

    // These copy a picture beside the pack, tell the user of any trouble, and give its path there; empty if none came.
    [[nodiscard]] std::string choosePicture(QWidget* parent) const;
    [[nodiscard]] std::string takePicture(const QMimeData& data) const;
    void setPicture(const std::string& file) const;
};

// The pictures among dropped or pasted files.
QStringList pictureFilesIn(const QMimeData& data);
bool holdsPicture(const QMimeData& data);

QIcon symbolIcon(const TilePainter& painter, const std::string& name);
QIcon definitionIcon(const TilePainter& painter, const PackFile& file, const Definition& definition);
QIcon backIcon(const TilePainter& painter, const PackFile& file);

// The editor is built afresh when the language changes, so these take finished words.
QLabel* plainLabel(Tone tone, const QString& text = {});
QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& clicked);
QToolButton* iconButton(const QString& name, Icon icon, const QString& tip, const std::function<void()>& clicked);
// Widgets side by side, with no margin. A null one is a stretch.
QWidget* rowOf(std::initializer_list<QWidget*> widgets);

// Fills a checked tool button with the accent colour, since the style only dents it.
void accentuate(QToolButton& button, bool on);
QString capitalized(const QString& text);
// No larger than leaves room on the screen for a window's frame.
QSize fittedToScreen(QSize wanted, const QWidget& window);

// A message that waits for OK, without holding up the caller.
void tell(QWidget* parent, const QString& message);

} // namespace hexwright
