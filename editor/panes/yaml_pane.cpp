#include "editor/panes/yaml_pane.h"

#include "editor/text/problem_text.h"
#include "editor/widgets/text_box.h"
#include "engine/yaml/text_patch.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFontDatabase>
#include <QLabel>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace hexwright {
namespace {

class YamlColors final : public QSyntaxHighlighter {
public:
    explicit YamlColors(QPlainTextEdit& editor) : QSyntaxHighlighter(editor.document()), editor_(editor) {}

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression token(R"re("[^"]*"|(?<key>[\w-]+)(?=:(?:\s|$))|(?<comment>(?:^|\s)#.*))re");
        for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
            if (match.hasCaptured("key") || match.hasCaptured("comment")) {
                setFormat(
                    static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                    editor_.palette().color(match.hasCaptured("key") ? QPalette::Link : QPalette::PlaceholderText));
            }
        }
    }

private:
    const QPlainTextEdit& editor_;
};

// Unlike toPlainText, it leaves hard spaces as they are.
std::string typedIn(const QPlainTextEdit& editor) {
    return editor.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n')
        .toStdString();
}

// The offset in `text` of one counted as if every line break were one byte.
std::size_t withLineBreaks(std::string_view text, std::size_t offset) {
    std::size_t at = 0;
    for (; offset > 0 && at < text.size(); --offset) {
        at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    }
    return at;
}

} // namespace

YamlPane::YamlPane(const Workbench& bench)
    : bench_(bench), text_(new TextBox), whole_(new QCheckBox(tr("Whole file"))), verdict_(plainLabel(Tone::Body)) {
    text_->setObjectName("yaml");
    text_->setAccessibleName("YAML");
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(font().pointSizeF() * 0.95);
    text_->setFont(code);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setUndoRedoEnabled(false);
    text_->setTabChangesFocus(true);
    new YamlColors(*text_);
    whole_->setObjectName("wholeFile");
    verdict_->setForegroundRole(QPalette::Link);
    verdict_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QWidget* footer = rowOf({verdict_, whole_});
    footer->setContentsMargins(8, 0, 8, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(text_, 1);
    layout->addWidget(footer);
    setFocusProxy(text_);
    connect(whole_, &QCheckBox::toggled, this, &YamlPane::refresh);
    connect(text_, &QPlainTextEdit::textChanged, this, &YamlPane::report);
    bench_.follow(this, [this] { refresh(); });
}

void YamlPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void YamlPane::refresh() {
    if (typing_ || !isVisible()) {
        return;
    }
    const PackDocument& document = bench_.document;
    const bool ofTile = !whole_->isChecked() && document.tile() != nullptr;
    const auto lines = ofTile ? document.source().linesOfTile(document.selection().front()) : std::nullopt;
    shown_ = lines.value_or(Span{0, document.source().text().size()});
    const std::string text = rejoinLines(YamlText(document.source().text()).slice(shown_.begin, shown_.end), "\n");
    if (text != typedIn(*text_)) {
        const QScopedValueRollback quiet(typing_, true);
        const int scrolled = text_->verticalScrollBar()->value();
        const int position = text_->textCursor().position();
        text_->setPlainText(QString::fromStdString(text));
        QTextCursor cursor = text_->textCursor();
        cursor.setPosition(std::min(position, text_->document()->characterCount() - 1));
        text_->setTextCursor(cursor);
        text_->verticalScrollBar()->setValue(scrolled);
    }
    showVerdict();
}

// Only what differs is put into the file, so that the other lines keep their own line breaks.
void YamlPane::report() {
    if (typing_ || !isVisible()) {
        return;
    }
    const QScopedValueRollback busy(typing_, true);
    std::string text = bench_.document.source().text();
    const std::string old = YamlText(text).slice(shown_.begin, shown_.end);
    const TextPatch patch = TextPatch::between(rejoinLines(old, "\n"), typedIn(*text_));
    if (patch.empty()) {
        return;
    }
    const std::size_t begin = withLineBreaks(old, patch.offset);
    const std::size_t length = withLineBreaks(old, patch.offset + patch.removed.size()) - begin;
    const std::string inserted = rejoinLines(patch.inserted, YamlText(text).lineBreak());
    text.replace(shown_.begin + begin, length, inserted);
    shown_.end += inserted.size() - length;
    bench_.document.replaceText({tr("Edit YAML"), "yaml"}, std::move(text));
    showVerdict();
}

void YamlPane::showVerdict() {
    const PackSource& source = bench_.document.source();
    const Problems& problems = source.reading().problems;
    const auto first = std::ranges::find_if(problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error &&
               (!source.editable() || (problem.at.offset >= shown_.begin && problem.at.offset <= shown_.end));
    });
    verdict_->setText(
        first == problems.end() ? QString() : tr("Line %1: %2").arg(QString::number(first->at.line), describe(*first)));
}

void YamlPane::goTo(std::size_t offset) {
    refresh();
    if (offset < shown_.begin || offset > shown_.end) {
        whole_->setChecked(true);
    }
    const std::string before = YamlText(bench_.document.source().text()).slice(shown_.begin, offset);
    QTextCursor cursor = text_->textCursor();
    cursor.setPosition(std::min(static_cast<int>(QString::fromStdString(rejoinLines(before, "\n")).size()),
                                text_->document()->characterCount() - 1));
    text_->setTextCursor(cursor);
    text_->centerCursor();
    text_->setFocus();
}

} // namespace hexwright
