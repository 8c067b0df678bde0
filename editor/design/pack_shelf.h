#pragma once

#include "editor/document/pack_document.h"

class QWidget;

namespace hexwright {

class PackLibrary;

// The open packs, and every way for one to come from the disk or go to it. It asks and tells through dialogs.
class PackShelf : public QObject {
    Q_OBJECT
public:
    PackShelf(PackLibrary& library, QWidget& window);

    [[nodiscard]] const std::vector<std::unique_ptr<PackDocument>>& documents() const { return documents_; }

    PackDocument& create(PackKind kind, Entry enters = Entry::Pile);
    // These give null if the user cancelled, or has been told why there is nothing to open.
    PackDocument* copy(PackFile file);
    PackDocument* open(const QString& path);
    PackDocument* openCorrection(const PackFile& file);
    // The open pack that a file stands for, opened or copied if need be.
    PackDocument* documentFor(const PackFile& file);
    bool recover();

    // These give false if the user cancelled, or has been told of a failure.
    bool save(PackDocument& document);
    bool saveAs(PackDocument& document, QString path = {});
    bool confirmDiscard(PackDocument& document);
    bool close(PackDocument& document);

    void chooseAndOpen();
    void chooseFolderAndOpen();
    // Asks for the path if `path` is only an ending, such as ".csv".
    void exportAs(PackDocument& document, QString path);
    void updateFromSpreadsheet(PackDocument& document, QString path = {});

signals:
    void added(hexwright::PackDocument& document);
    void wanted(hexwright::PackDocument& document);
    void closing(hexwright::PackDocument& document);
    void noted(hexwright::PackDocument& document, const QString& message);

private:
    PackDocument& add(std::string text, std::unique_ptr<PackStorage> storage);
    PackDocument* import(const QString& path);
    [[nodiscard]] PackDocument* alreadyOpen(const QString& path) const;
    [[nodiscard]] QString askSavePath(const QString& title, const QString& name, const QString& filter) const;

    PackLibrary& library_;
    QWidget& window_;
    std::vector<std::unique_ptr<PackDocument>> documents_;
};

} // namespace hexwright
