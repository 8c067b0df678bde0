#pragma once

#include "editor/panes/problem_list.h"

class QMenu;
class QSplitter;
class QTabWidget;

namespace hexwright {

class BoundForm;
class DefinitionList;
class GalleryPanel;
class NotesPage;
class NoticeBar;
class TileCanvas;
class VersionsPage;
class YamlPane;

// One open pack. Its first page has the gallery, the tile, the forms beside it and the panes below; each of the others
// has the whole room for one matter.
class PackEditor : public QWidget {
    Q_OBJECT
public:
    PackEditor(const Workbench& bench, QMenu* addMenu, const QList<QAction*>& tileActions);

    [[nodiscard]] PackDocument& document() const { return bench_.document; }
    [[nodiscard]] VersionsPage& versions() const { return *versions_; }
    [[nodiscard]] NotesPage& notes() const { return *notes_; }
    // Its tab follows its window title and icon.
    void addPage(QWidget* page);
    void showPage(int index);
    [[nodiscard]] bool showsTiles() const;
    void showTileField(const QString& key);
    void showPackField(const QString& key);
    void showProblems();
    void focusGallery();
    void focusTile();
    // A message that stays above the pack until it is dismissed.
    void notify(const QString& message);

signals:
    void saveRequested();
    void pageChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildStage(const QList<QAction*>& tileActions);
    void buildForms();
    void buildPanes();
    void buildPages();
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
    QTabWidget* pages_ = nullptr;
    VersionsPage* versions_ = nullptr;
    NotesPage* notes_ = nullptr;
    bool shownBefore_ = false;
};

} // namespace hexwright
