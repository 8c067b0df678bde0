#include "editor/design/pack_shelf.h"

#include "editor/design/update_dialog.h"
#include "editor/document/pack_exchange.h"
#include "editor/document/pack_pictures.h"
#include "editor/document/pack_storage.h"
#include "editor/document/templates.h"
#include "editor/files/file_access.h"
#include "editor/forms/workbench.h"
#include "editor/library/pack_library.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/encoding_dialog.h"
#include "editor/widgets/saving.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QAbstractButton>
#include <QFileDialog>

namespace hexwright {
namespace {

// A built-in pack's story, advice and credits are not those of a pack that is made from it. Its rulings still hold.
void dropBuiltInPresentation(Pack& pack) {
    const PackFile* builtIn = builtInPack(pack.id);
    if (builtIn == nullptr) {
        return;
    }
    const auto dropIfUnchanged = [&](auto part) {
        if (pack.*part == (*builtIn->pack).*part) {
            pack.*part = {};
        }
    };
    std::ranges::for_each(std::array{&Pack::idea, &Pack::story, &Pack::advice, &Pack::credits}, dropIfUnchanged);
    std::ranges::for_each(std::array{&Pack::author, &Pack::version, &Pack::license}, dropIfUnchanged);
    dropIfUnchanged(&Pack::difficulty);
}

QString firstProblems(Problems problems, const QString& path) {
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    QStringList lines;
    for (const Problem& problem : std::span(problems).first(std::min<std::size_t>(problems.size(), 6))) {
        lines << diagnostic(problem, QFileInfo(path).fileName());
    }
    return lines.join('\n');
}

// What the editor's own list of problems will not show once the pack is open.
QString remarksOn(ImportedPack imported, const QString& path) {
    std::erase_if(imported.problems, [](const Problem& problem) {
        return problem.fault != Fault::UnknownColumn && problem.fault != Fault::PictureNotInZip;
    });
    return (imported.notes.mid(0, 6).join('\n') + "\n" + firstProblems(imported.problems, path)).trimmed();
}

int ask(QWidget& parent, const QString& question, QMessageBox::StandardButtons buttons) {
    PlainBox box(&parent, QMessageBox::Question, question, buttons);
    box.button(QMessageBox::Save)->setText(PackShelf::tr("Save")); // Qt's own Polish for it means "keep"
    // With nothing to discard, saving is what would lose something.
    box.setDefaultButton(buttons.testFlag(QMessageBox::Discard) ? QMessageBox::Save : QMessageBox::Cancel);
    return box.exec();
}

} // namespace

PackShelf::PackShelf(PackLibrary& library, QWidget& window) : library_(library), window_(window) {}

PackDocument& PackShelf::add(std::string text, std::unique_ptr<PackStorage> storage) {
    PackDocument& document =
        *documents_.emplace_back(std::make_unique<PackDocument>(std::move(text), std::move(storage)));
    connect(&document, &PackDocument::troubled, this, [this](const QString& message) { tell(&window_, message); });
    emit added(document);
    document.keepVersion(KeptFor::Opened);
    return document;
}

PackDocument* PackShelf::alreadyOpen(const QString& path) const {
    const auto found = std::ranges::find_if(documents_, [&](const auto& document) {
        const QString own = document->storage().workingPath();
        return own == path || (QFileInfo::exists(own) && QFileInfo(own) == QFileInfo(path));
    });
    return found == documents_.end() ? nullptr : found->get();
}

PackDocument& PackShelf::create(PackKind kind, Entry enters) {
    return add(newPackText(kind, enters), std::make_unique<PackStorage>());
}

PackDocument* PackShelf::copy(PackFile file) {
    if (!settleEncoding(&window_, library_, file)) {
        return nullptr;
    }
    const PackSource original(textOfCopy(file), standardDefinitions());
    Pack pack = original.pack();
    dropBuiltInPresentation(pack);
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        setVersion(pack.name, languageCode(language).toStdString(),
                   tr("%1 (copy)").arg(localized(file.pack->name)).toStdString());
    }
    pack.id = freeId(idFrom(pack.name.in("en")), [&](const std::string& id) { return library_.find(id) != nullptr; });
    auto storage = std::make_unique<PackStorage>();
    if (const auto failure = copyPictures(pictureFiles(pack), file.folder(), storage->folder())) {
        tell(&window_, *failure);
    }
    return &add(original.edited(pack).value_or(original).text(), std::move(storage));
}

PackDocument* PackShelf::open(const QString& path) {
    if (PackDocument* document = alreadyOpen(path)) {
        emit wanted(*document);
        return document;
    }
    if (const PackFormat format = formatToRead(path); format != PackFormat::Yaml && format != PackFormat::Unknown) {
        return import(path);
    }
    auto storage = std::make_unique<PackStorage>();
    QString failure;
    Inputs inputs = askingInputs(&window_);
    auto text = storage->read(path, failure, &inputs);
    if (inputs.undecoded) {
        return nullptr;
    }
    if (!text) {
        tell(&window_, tr("%1 cannot be opened.\n%2").arg(QFileInfo(path).fileName(), failure));
        return nullptr;
    }
    PackDocument& document = add(std::move(*text), std::move(storage));
    library_.remember(path);
    if (!inputs.encoding.isEmpty()) {
        library_.setEncoding(path, inputs.encoding);
        document.undoStack().resetClean();
        emit noted(document, tr("Save this pack to turn it into UTF-8, and you will not be asked again."));
    }
    if (document.storage().draft().hasRival()) {
        emit noted(
            document,
            tr("This file is also open in another Hexwright window. When one saves it, the other offers to load it."));
    }
    return &document;
}

PackDocument* PackShelf::import(const QString& path) {
    auto storage = std::make_unique<PackStorage>();
    Inputs inputs = askingInputs(&window_);
    ImportedPack imported = importPack(path, storage->folder(), &inputs);
    if (inputs.undecoded) {
        return nullptr;
    }
    if (!imported.text) {
        tell(&window_, tr("%1 cannot be opened.\n%2")
                           .arg(QFileInfo(path).fileName(), imported.refusal + firstProblems(imported.problems, path)));
        return nullptr;
    }
    const Pack pack = PackSource(*imported.text, standardDefinitions()).pack();
    imported.notes << copyPictures(pictureFiles(pack), imported.folder, storage->folder()).value_or(QString());
    PackDocument& document = add(*imported.text, std::move(storage));
    // A shared pack is meant to be played, so it joins the user's own. It replaces a built-in one only if saved by
    // hand.
    if (formatToRead(path) == PackFormat::Bundle && document.source().reading().ok() && !document.isCorrection()) {
        const auto pathFor = [&](const std::string& id) {
            return library_.userFolder() + "/" + portablePath(QString::fromStdString(id + "/" + pack.id)) + ".yaml";
        };
        const QString home = pathFor(freeId(pack.id, [&](const std::string& id) {
            Problems ignored;
            const bool same = readFile(pathFor(id), ignored, limits::fileBytes) == imported.text;
            return alreadyOpen(pathFor(id)) != nullptr || (!same && QFileInfo(pathFor(id)).dir().exists());
        }));
        QDir().mkpath(QFileInfo(home).absolutePath());
        if (saveAs(document, home)) {
            imported.notes.prepend(tr("This pack is now among your own, and new games offer it."));
        }
    }
    emit noted(document, remarksOn(imported, path));
    return &document;
}

PackDocument* PackShelf::openCorrection(const PackFile& file) {
    if (!file.builtIn()) {
        return open(file.path);
    }
    const QString path = library_.userFolder() + "/" + QString::fromStdString(file.pack->id) + ".yaml";
    if (QFileInfo::exists(path) || alreadyOpen(path) != nullptr) {
        return open(path);
    }
    auto storage = std::make_unique<PackStorage>();
    QDir().mkpath(library_.userFolder());
    storage->setPath(path);
    return &add(textOfCopy(file), std::move(storage));
}

PackDocument* PackShelf::documentFor(const PackFile& file) {
    const bool gone = alreadyOpen(file.path) == nullptr && !QFileInfo::exists(file.path);
    return file.builtIn() || PackHistory::isVersion(file.path) || gone ? copy(file) : open(file.path);
}

// The recovered text is one edit on top of the file, so undo leads back to what was saved.
bool PackShelf::recover() {
    bool any = false;
    for (std::unique_ptr<Draft>& draft : Draft::abandoned()) {
        Problems ignored;
        const auto decoded = readText(draft->textPath(), ignored);
        if (!decoded || decoded->empty()) {
            tell(&window_,
                 tr("Unsaved work was found, but it is damaged. What is left of it is in %1.").arg(draft->setAside()));
            continue;
        }
        const QString origin = draft->origin();
        auto storage = std::make_unique<PackStorage>(std::move(draft));
        QString failure;
        const auto saved = origin.isEmpty() ? std::nullopt : storage->read(origin, failure);
        if (!saved && !origin.isEmpty()) {
            storage->setPath(origin);
        }
        if (saved != *decoded) {
            storage->resumeDraft();
        }
        PackDocument& document = add(saved.value_or(*decoded), std::move(storage));
        document.replaceText({tr("Recover unsaved work")}, *decoded);
        if (!saved) {
            document.undoStack().resetClean();
        }
        emit noted(document,
                   tr("Hexwright did not close properly. This is your work as it was then; it is not saved yet."));
        any = true;
    }
    return any;
}

bool PackShelf::save(PackDocument& document) {
    const PackStorage& storage = document.storage();
    const QString question = tr("Another program has changed %1 since you opened it. Save yours over it?");
    return (storage.diskState() != DiskState::Changed ||
            ask(window_, question.arg(QFileInfo(storage.path()).fileName()), QMessageBox::Save | QMessageBox::Cancel) ==
                QMessageBox::Save) &&
           saveAs(document, storage.path());
}

QString PackShelf::askSavePath(const QString& title, const QString& name, const QString& filter) const {
    const QString suffix = QFileInfo(name).suffix();
    QFileDialog dialog(&window_, title, QDir(lastFolder()).filePath(portablePath(name)),
                       filter + " (*." + suffix + ")");
    return noteFolderOf(chooseSavePath(dialog));
}

bool PackShelf::saveAs(PackDocument& document, QString path) {
    if (path.isEmpty()) {
        const std::string& id = document.pack().id;
        path =
            askSavePath(tr("Save the pack"), QString::fromStdString(id.empty() ? "pack" : id) + ".yaml", tr("Packs"));
    }
    if (path.isEmpty()) {
        return false;
    }
    const PackDocument* other = alreadyOpen(path);
    Replacing replacing{.updated = document.storage().path(), .packId = document.pack().id, .named = path};
    replacing.protectPictures(document.pack(), document.storage().folder());
    const FileOutcome outcome = writeAsking(&window_, replacing, [&](const Replacing& guard) -> FileOutcome {
        if (other != nullptr && other != &document) {
            return {tr("That file is open in another tab.")};
        }
        if (const PackFormat format = formatNamed(path);
            format != PackFormat::Yaml && format != PackFormat::Unknown && path != guard.updated) {
            return {tr("A pack is saved as .yaml. For the other formats, share or export it.")};
        }
        const FileOutcome allowed = guard({path});
        return allowed.ok() ? FileOutcome{document.saveAs(path).value_or(QString())} : allowed;
    });
    if (outcome.cancelled) {
        return false;
    }
    if (!outcome.ok()) {
        tell(&window_, tr("%1 could not be saved.\n%2\n\nNothing is lost: your work is still open, and any earlier "
                          "file is as it was. Try Save as, in another folder.")
                           .arg(QFileInfo(path).fileName(), outcome.error));
        return false;
    }
    library_.remember(path);
    return true;
}

bool PackShelf::confirmDiscard(PackDocument& document) {
    if (!document.isModified()) {
        return true;
    }
    emit wanted(document);
    const int answer = ask(window_, tr("Save the changes to “%1”?").arg(document.title()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool PackShelf::close(PackDocument& document) {
    if (!confirmDiscard(document)) {
        return false;
    }
    const auto place = std::ranges::find(documents_, &document, &std::unique_ptr<PackDocument>::get);
    const std::unique_ptr<PackDocument> leaving = std::move(*place);
    documents_.erase(place);
    emit closing(*leaving);
    return true;
}

void PackShelf::chooseAndOpen() {
    const QString filter = tr("Packs, shared packs and spreadsheets") + " (" + otherPackPatterns + " " +
                           spreadsheetPatterns + ");;" + tr("All files") + " (*)";
    for (const QString& path : QFileDialog::getOpenFileNames(&window_, tr("Open a pack"), lastFolder(), filter)) {
        open(noteFolderOf(path));
    }
}

void PackShelf::chooseFolderAndOpen() {
    const QString folder =
        QFileDialog::getExistingDirectory(&window_, tr("A folder with a picture for each tile"), lastFolder());
    if (!folder.isEmpty()) {
        open(folder);
    }
}

void PackShelf::exportAs(PackDocument& document, QString path) {
    if (path.startsWith('.') && !path.contains('/')) {
        path = askSavePath(tr("Export the pack"), QString::fromStdString(document.pack().id) + path, tr("Files"));
    }
    if (path.isEmpty()) {
        return;
    }
    const QString own = document.storage().path();
    const FileOutcome exported =
        writeAsking(&window_, {.inputs = {own}, .updated = keepsFormat(own, path) ? own : QString(), .named = path},
                    [&](const Replacing& replacing) {
                        return exportPack(document.source(), document.storage().picturesFolder(), path, replacing);
                    });
    if (exported.ok()) {
        document.keepVersion(KeptFor::Shared);
        emit noted(document,
                   (QStringList{tr("Written to %1.").arg(QDir::toNativeSeparators(path))} + exported.notes.mid(0, 5))
                       .join('\n'));
    } else if (!exported.cancelled) {
        tell(&window_, tr("%1 could not be written.\n%2").arg(QFileInfo(path).fileName(), exported.error));
    }
}

void PackShelf::updateFromSpreadsheet(PackDocument& document, QString path) {
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(&window_, tr("Update from a spreadsheet"), lastFolder(),
                                            tr("Spreadsheets") + " (" + spreadsheetPatterns + ")");
    }
    if (path.isEmpty()) {
        return;
    }
    Inputs inputs = askingInputs(&window_);
    ImportedPack imported = importPack(path, document.storage().draft().folder(), &inputs);
    if (inputs.undecoded) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    if (!imported.table.root) {
        const QString cause = imported.text ? tr("It is not a spreadsheet.") : firstProblems(imported.problems, path);
        tell(&window_, tr("%1 cannot be opened.\n%2").arg(name, imported.refusal + cause));
        return;
    }
    // The table's own problems do not count: what it lacks, the pack may have.
    TableUpdate update = updateFromTable(document.source(), imported.table, standardDefinitions());
    if (!update.errors.empty()) {
        tell(&window_, tr("%1 would put errors into the pack, so nothing has been changed.\n%2")
                           .arg(name, firstProblems(update.errors, path)));
        return;
    }
    auto* dialog = new UpdateDialog(document, std::move(update), name, &window_);
    connect(dialog, &QDialog::accepted, &document, [this, &document, dialog, imported, path]() mutable {
        std::vector<std::string> pictures = pictureFiles(dialog->wanted());
        const std::vector<std::string> known = pictureFiles(document.pack());
        std::erase_if(pictures, [&](const std::string& file) { return std::ranges::count(known, file) > 0; });
        imported.notes << copyPictures(pictures, imported.folder, document.storage().folder()).value_or(QString());
        dialog->apply();
        emit noted(document, remarksOn(imported, path));
    });
    dialog->open();
}

} // namespace hexwright
