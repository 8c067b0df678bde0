#include "editor/widgets/encoding_dialog.h"
#include "editor/widgets/text_box.h"

#include "editor/library/pack_library.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace hexwright {
namespace {

// The lines that an encoding can get wrong.
QString tellingLines(const std::string& utf8) {
    constexpr int mostLines = 100;
    constexpr int mostLetters = 300;
    const QStringList all = QString::fromStdString(utf8).replace('\r', '\n').split('\n', Qt::SkipEmptyParts);
    QStringList lines = all;
    lines.removeIf([](const QString& line) { return line.toUtf8().size() == line.size(); });
    lines = (lines.isEmpty() ? all : lines).mid(0, mostLines);
    for (QString& line : lines) {
        line = line.trimmed().left(mostLetters);
    }
    return lines.join('\n');
}

class EncodingDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EncodingDialog)
public:
    EncodingDialog(QWidget* parent, const QString& file, std::string_view bytes) : QDialog(parent), bytes_(bytes) {
        setWindowTitle(tr("Text encoding"));
        for (const auto& [encoding, languages] : offered()) {
            encodings_->addItem(QString("%1 (%2)").arg(languages, encoding), encoding);
        }
        encodings_->setObjectName("encoding");
        encodings_->setAccessibleName(tr("Text encoding"));
        encodings_->setMaxVisibleItems(encodings_->count());
        preview_->setObjectName("encodingPreview");
        preview_->setAccessibleName(tr("Preview"));
        preview_->setReadOnly(true);
        preview_->setTabChangesFocus(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(
            Tone::Body, tr("“%1” is not saved as UTF-8. Choose the encoding in which its letters look right.")
                            .arg(QFileInfo(file).fileName())));
        layout->addWidget(encodings_);
        layout->addWidget(preview_, 1);
        layout->addWidget(buttons_);
        resize(fittedToScreen({580, 380}, *this));
        connect(encodings_, &QComboBox::currentIndexChanged, this, &EncodingDialog::showPreview);
        showPreview();
    }

    [[nodiscard]] QString encoding() const { return encodings_->currentData().toString(); }

    // A picture or a program is text in none of them.
    static bool fitsAny(std::string_view bytes) {
        return std::ranges::any_of(offered(), [&](const auto& one) {
            Problems ignored;
            return decodeAs(bytes, one.first, ignored).has_value();
        });
    }

private:
    static std::vector<std::pair<QString, QString>> offered() {
        return {{"Windows-1250", tr("Polish and Central European")},
                {"ISO-8859-2", tr("Polish and Central European")},
                {"CP852", tr("Polish and Central European")},
                {"Windows-1252", tr("Western European")},
                {"Macintosh", tr("Western European")},
                {"Windows-1251", tr("Cyrillic")},
                {"Windows-1253", tr("Greek")},
                {"Windows-1254", tr("Turkish")},
                {"Windows-1255", tr("Hebrew")},
                {"Windows-1256", tr("Arabic")},
                {"Windows-1257", tr("Baltic")},
                {"Windows-1258", tr("Vietnamese")},
                {"CP874", tr("Thai")},
                {"CP932", tr("Japanese")},
                {"CP949", tr("Korean")},
                {"GB18030", tr("Simplified Chinese")},
                {"Big5", tr("Traditional Chinese")},
                {"UTF-16LE", "Unicode"},
                {"UTF-16BE", "Unicode"}};
    }

    void showPreview() {
        Problems problems;
        const auto text = decodeAs(bytes_, encoding(), problems);
        preview_->setPlainText(text ? tellingLines(*text)
                                    : tr("Line %1 is not text in this encoding.").arg(problems.front().at.line));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(text.has_value());
    }

    std::string_view bytes_;
    QComboBox* encodings_ = new QComboBox;
    QPlainTextEdit* preview_ = new TextBox;
    QDialogButtonBox* buttons_ = okAndCancel(this);
};

} // namespace

Inputs askingInputs(QWidget* parent) {
    return {[parent](const QString& file, std::string_view bytes) {
        if (!EncodingDialog::fitsAny(bytes)) {
            tell(parent, QFileInfo(file).fileName() + ": " + describe({Fault::NotText}));
            return QString();
        }
        EncodingDialog dialog(parent, file, bytes);
        return dialog.exec() == QDialog::Accepted ? dialog.encoding() : QString();
    }};
}

bool settleEncoding(QWidget* parent, PackLibrary& library, PackFile& file) {
    if (!file.needsEncoding) {
        return true;
    }
    const QString path = file.path;
    const auto listed = std::ranges::find(library.packs(), path, &PackFile::path);
    if (listed != library.packs().end() && !listed->needsEncoding) {
        file = *listed;
        return true;
    }
    Inputs inputs = askingInputs(parent);
    PackFile again = loadPackFile(path, &inputs);
    if (inputs.undecoded) {
        return false;
    }
    again.encoding = inputs.encoding;
    file = std::move(again);
    library.setEncoding(path, inputs.encoding);
    return true;
}

} // namespace hexwright
