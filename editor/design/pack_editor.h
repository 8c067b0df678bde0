#pragma once

#include "editor/panes/problem_list.h"

class QMenu;
class QSplitter;
class QTabWidget;

namespace hexwright {

class BoundForm;
class DefinitionList;
class GalleryPanel;
class NoticeBar;
class TileCanvas;
class YamlPane;

// One open pack: its gallery, the tile, the forms beside it and the panes below.
class PackEditor : public QWidget {
    Q_OBJECT
public:
    PackEditor(const Workbench& bench, QMenu* addMenu, const QList<QAction*>& tileActions);

    [[nodiscard]] PackDocument& document() const { return bench_.document; }
    void showTileField(const QString& key);
    void showPackField(const QString& key);
    void showProblems();
    void focusGallery();
    void focusTile();
    // A message that stays above the pack until it is dismissed.
    void notify(const QString& message);

signals:
    void saveRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildStage(const QList<QAction*>& tileActions);
    void buildForms();
    void buildPanes();
    NoticeBar* buildDiskNotice();
    NoticeBar* buildStandInNotice();
    void refresh();
    void jumpTo(const ProblemList::Entry& entry);
    bool showField(BoundForm* form, const QString& key);
    void rememberLayout() const;

    Workbench bench_;
    GalleryPanel* gallery_;
    TileCanvas* canvas_ = nullptr;
    QWidget* stage_;
    QTabWidget* forms_;
    QTabWidget* panes_;
    BoundForm* tileForm_ = nullptr;
    BoundForm* artForm_ = nullptr;
    BoundForm* packForm_ = nullptr;
    DefinitionList* definitions_ = nullptr;
    ProblemList* problems_ = nullptr;
    YamlPane* yaml_ = nullptr;
    NoticeBar* notice_;
    QSplitter* across_;
    QSplitter* down_;
    bool shownBefore_ = false;
};

} // namespace hexwright
