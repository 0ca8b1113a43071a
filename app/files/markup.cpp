#include "app/files/markup.h"

#include "app/files/fault.h"
#include "app/files/limits.h"

#include <QXmlStreamReader>
#include <libxml/HTMLparser.h>

#include <memory>

namespace tansaku::files {
namespace {

/// Parsers copy a value several times, and compare each attribute with every other.
void refuseHugeMarkup(QStringView text) {
    int values = 0;
    for (const QStringView element : text.tokenize(u'<')) {
        const qsizetype attributes = element.left(element.indexOf(u'>')).count(u'=');
        if (element.size() > limits::lineLength || attributes > limits::xmlAttributes) {
            fail(static_cast<int>(QStringView(text.begin(), element.begin()).count(u'\n')) + 1,
                 translate("files",
                           "This element is over the limit of %1 characters or %2 attributes."),
                 limits::lineLength, limits::xmlAttributes);
        }
        values += element.startsWith(u'/') ? 0 : 1 + static_cast<int>(attributes);
    }
    if (values > limits::values) {
        fail(1, translate("files", "This file is over the limit of %1 values."), limits::values);
    }
}

Literal elementAt(QXmlStreamReader& xml, int depth) {
    const auto line = [&] { return static_cast<int>(xml.lineNumber()); };
    if (depth > limits::nesting) {
        fail(line(), translate("files", "Elements are nested beyond the limit of %1."),
             limits::nesting);
    }
    Literal element{.line = line(), .key = xml.name().toString()};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element.items.push_back({Literal::Kind::String, line(), attribute.name().toString(),
                                 attribute.value().toString()});
    }
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            element.items.push_back(elementAt(xml, depth + 1));
        } else if (xml.isCharacters()) {
            text += xml.text();
        }
    }
    if (element.items.empty()) {
        return {Literal::Kind::String, element.line, element.key, text};
    }
    if (!text.trimmed().isEmpty()) {
        element.items.push_back({Literal::Kind::String, element.line, {}, text.trimmed()});
    }
    return element;
}

QString stringOf(const xmlChar* text) {
    return QString::fromUtf8(reinterpret_cast<const char*>(text));
}

bool isOneOf(const xmlNode* node, const QStringList& names) {
    return node->type == XML_ELEMENT_NODE && names.contains(stringOf(node->name));
}

QString attributeOf(const xmlNode* node, QStringView name) {
    for (const xmlAttr* each = node->properties; each != nullptr; each = each->next) {
        if (stringOf(each->name) == name && each->children != nullptr) {
            return stringOf(each->children->content);
        }
    }
    return {};
}

class Page {
public:
    std::vector<Line> linesOf(const xmlNode* parent) && {
        showChildren(parent, false);
        breakLine();
        return std::move(lines_);
    }

private:
    void showChildren(const xmlNode* parent, bool preformatted) {
        for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
            show(node, preformatted);
        }
    }

    void show(const xmlNode* node, bool preformatted) {
        static const QStringList blocks =
            QStringLiteral("p div br li pre textarea table caption title h1 h2 h3 h4 h5 h6")
                .split(u' ');
        if (text_.trimmed().isEmpty()) {
            number_ = std::max(static_cast<int>(xmlGetLineNo(node)), 1);
        }
        if (node->type == XML_TEXT_NODE) {
            showText(stringOf(node->content), preformatted);
        } else if (isOneOf(node, {"tr"})) {
            showRow(node);
        } else if (isOneOf(node, {"input"})) {
            text_ += attributeOf(node, u"type") == u"hidden" ? "" : attributeOf(node, u"value");
        } else if (isOneOf(node, blocks)) {
            breakLine();
            showChildren(node, preformatted || isOneOf(node, {"pre", "textarea"}));
            breakLine();
        } else if (node->type == XML_ELEMENT_NODE && !isOneOf(node, {"script", "style"})) {
            showChildren(node, preformatted);
        }
    }

    void showText(const QString& text, bool preformatted) {
        for (const QChar symbol : text) {
            if (preformatted && symbol == u'\n') {
                lines_.push_back(lineOf(std::exchange(text_, {}), number_));
            } else if (preformatted || symbol > u' ') {
                text_ += symbol;
            } else if (!text_.isEmpty() && !text_.endsWith(u' ')) {
                text_ += u' ';
            }
        }
    }

    void showRow(const xmlNode* row) {
        breakLine();
        std::vector<QStringList> lines;
        for (const xmlNode* cell = row->children; cell != nullptr; cell = cell->next) {
            std::vector<Line> inner = Page().linesOf(cell);
            if (inner.empty() && isOneOf(cell, {"td", "th"})) {
                inner.push_back(lineOf(isOneOf(cell, {"td"}) ? "." : "", number_));
            }
            lines.resize(std::max(lines.size(), inner.size()));
            for (std::size_t index = 0; index < inner.size(); ++index) {
                lines[index].append(inner[index].typed);
            }
        }
        for (const QStringList& cells : lines) {
            lines_.push_back(lineOf(cells.join(u'\t'), number_));
        }
    }

    void breakLine() {
        if (const QString text = std::exchange(text_, {}); !text.trimmed().isEmpty()) {
            lines_.push_back(lineOf(text, number_));
        }
    }

    std::vector<Line> lines_;
    QString text_;
    int number_ = 1;
};

} // namespace

Xml readXml(const QString& text) {
    refuseHugeMarkup(text);
    QXmlStreamReader xml(text);
    Xml read;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            read.root = elementAt(xml, 1);
        } else if (!xml.entityDeclarations().isEmpty()) {
            // Entities can blow a small file up, and no puzzle program writes them.
            xml.raiseError(translate("files", "Entities are not read."));
        }
    }
    if (xml.hasError()) {
        read.damage.emplace(static_cast<int>(xml.lineNumber()),
                            fill(translate("files", "This XML is damaged. %1"), xml.errorString()));
    }
    return read;
}

// Qt's own HTML parser is part of Qt GUI, which the command line does without.
std::vector<Line> linesOfHtml(const QString& text) {
    refuseHugeMarkup(text);
    const QByteArray bytes = text.toUtf8();
    xmlInitParser();
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        htmlReadMemory(bytes.constData(), static_cast<int>(bytes.size()), nullptr, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    const xmlNode* root = document ? xmlDocGetRootElement(document.get()) : nullptr;
    return root == nullptr ? std::vector<Line>() : Page().linesOf(root);
}

} // namespace tansaku::files
