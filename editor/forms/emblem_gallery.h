#pragma once

#include "editor/forms/workbench.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QStringListModel;

namespace hexwright {

// The built-in emblems, searched by name. Each is drawn only when it comes into view.
class EmblemGallery : public QWidget {
    Q_OBJECT
public:
    explicit EmblemGallery(const TilePainter& painter, bool withGlyphs = false);

    // Marks the tile's emblem, and puts those that suit its name first.
    void showFor(const Tile& tile);

signals:
    void chosen(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list();
    void setCurrent(const std::string& name);

    bool withGlyphs_;
    bool choosing_ = false;
    QString subject_;
    QString current_;
    QStringListModel* names_;
    QListView* view_;
    QLineEdit* search_;
};

// A button that shows an emblem and opens the gallery. With `pictures`, a picture of the user's will do as well.
QToolButton* emblemButton(const Workbench& bench, bool pictures, const std::function<void(const std::string&)>& set);
void showEmblem(QToolButton& button, const Workbench& bench, const std::string& name);

} // namespace hexwright
