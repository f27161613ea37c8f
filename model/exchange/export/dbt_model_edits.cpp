#include "model/exchange/export/dbt_model_edits.h"

#include "model/base/tr.h"
#include "model/exchange/export/dbt_tests_writer.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

/// One entry of a list of tests, in any of the forms that dbt takes.
struct ExistingDbtTest {
    QString name;
    yaml::Node body;

    explicit ExistingDbtTest(yaml::Node entry) : name(entry.text()) {
        if (entry["test_name"]) {
            name = entry["test_name"].text();
            body = entry;
        } else if (!entry.entries().empty()) {
            name = entry.entries().front().first.text();
            body = entry.entries().front().second;
        }
    }

    yaml::Node argument(const char* key) const { return (body["arguments"] ? body["arguments"] : body)[key]; }
    QString setting(const char* key) const { return (body["config"][key] ? body["config"] : body)[key].text(); }

    /// Whether it fails for the same rows as a test of this configuration.
    bool isAsStrictAs(const yaml::Value& config) const {
        for (const auto& [key, usual] :
             {std::pair("severity", "error"), {"enabled", "true"}, {"where", ""}, {"error_if", "!=0"}}) {
            const QString theirs = setting(key).toLower().remove(' ');
            if ((theirs.isEmpty() ? usual : theirs) != (config.find(key) ? config.find(key)->text : usual))
                return false;
        }
        return true;
    }
};

std::vector<ExistingDbtTest> testsUnder(yaml::Node owner) {
    std::vector<ExistingDbtTest> tests;
    for (const char* key : {"tests", "data_tests"})
        for (const yaml::Node entry : owner[key].items())
            tests.emplace_back(entry);
    return tests;
}

class DbtModelEdits {
public:
    DbtModelEdits(yaml::Editor& editor, QString pointer, const Entity& entity, ExportJob& job, DbtDifferences& kept)
        : editor_(editor), model_(std::move(pointer)), entity_(entity), job_(job), kept_(kept),
          target_(SqlTarget::named(job.dialect.isEmpty() ? "duckdb" : job.dialect)) {
        static const QRegularExpression olderKey(R"((^|[\s{,])tests\s*:)");
        static const QRegularExpression newerForm(R"(\barguments\s*:)");
        static const QRegularExpression argument(R"(\b(values|field)\s*:)");
        const QString text = QString::fromUtf8(editor.document().text());
        const bool isOlder = text.contains(olderKey) && !text.contains("data_tests");
        testsKey_ = isOlder ? "tests" : "data_tests";
        isFlat_ = !text.contains(newerForm) && (isOlder || text.contains(argument));
    }

    void run() {
        QSet<QString> promised;
        for (const Field& field : entity_.fields) {
            promised << field.name.toLower();
            const QString column = columnOf(field);
            if (column.isEmpty())
                continue;
            writeType(column, field);
            for (const WrittenDbtTest& test : testsOf(column, field))
                writeTest(column, field, test);
        }
        for (const yaml::Node column : at(model_)["columns"].items())
            if (const QString name = column["name"].text();
                !promised.contains(name.toLower()) && !promised.contains(name.section('.', 0, 0).toLower()))
                kept_[Tr::tr("columns that the contract lacks")] << entity_.name + '.' + name;
    }

private:
    yaml::Node at(const QString& pointer) const { return editor_.root().at(pointer); }

    /// Whether the place has, or lies in, an anchor or an alias, so that an edit there would reach others too.
    bool isShared(QString pointer) const {
        for (; !pointer.isEmpty(); pointer = yaml::parentPointer(pointer))
            if (const yaml::Node node = at(pointer);
                node && (node.written().startsWith('&') || node.pointer() != pointer))
                return true;
        return false;
    }

    bool mayEdit(const QString& pointer, const Field& field) {
        if (!isShared(pointer))
            return true;
        kept_[Tr::tr("what is shared through a YAML anchor")] << field.path;
        return false;
    }

    void append(const QString& list, const yaml::Value& item, const Field& field) {
        if (!mayEdit(list, field))
            return;
        if (at(list).isList())
            editor_.set(list + "/-", item);
        else
            editor_.set(list, yaml::Value::list({item}));
    }

    /// Adds the column when it is not there; empty when it cannot be added.
    QString columnOf(const Field& field) {
        const QString list = model_ + "/columns";
        const QString name = withoutJinja(field.name);
        const std::vector<yaml::Node> columns = at(list).items();
        for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive})
            for (int i = 0; i < int(columns.size()); ++i)
                if (columns[size_t(i)]["name"].text().compare(name, cases) == 0)
                    return yaml::pointerTo(list, i);
        yaml::Value column = yaml::Value::map({{"name", name}});
        if (target_.name(field.name) != field.name)
            column.set("quote", yaml::Value::boolean(true));
        append(list, column, field);
        return at(list).size() > int(columns.size()) ? yaml::pointerTo(list, int(columns.size())) : QString();
    }

    QString wantedType(const Field& field) const {
        if (!job_.dialect.isEmpty())
            return target_.type(field, job_.losses);
        return field.isNested() && !field.physicalType.contains('<') ? QString() : field.physicalType;
    }

    static bool isSameSpelledType(const QString& one, const QString& other) {
        const Field first = scalarField(one);
        if (first.isNested() || first.type == LogicalType::Unknown)
            return one.toLower().remove(' ') == other.toLower().remove(' ');
        return holdSameValues(PhysicalType::parse(one), PhysicalType::parse(other));
    }

    void writeType(const QString& column, const Field& field) {
        const QString written = at(column)["data_type"].text();
        const bool saysEnough = field.physicalType.isEmpty()
                                    ? !field.isNested() && scalarField(written).type == field.type
                                    : isSameSpelledType(written, field.physicalType);
        if (!written.isEmpty() && saysEnough)
            return;
        const QString wanted = wantedType(field);
        if (holdsJinja(written))
            kept_[Tr::tr("types that a macro gives")] << field.path;
        else if (wanted.isEmpty())
            job_.losses.add(Tr::tr("types without a physical type; choose a dialect to have them written"), field.path);
        else if (!isSameSpelledType(written, wanted) && mayEdit(column + "/data_type", field))
            editor_.set(column + "/data_type", withoutJinja(wanted));
    }

    std::vector<WrittenDbtTest> testsOf(const QString& column, const Field& field) const {
        std::vector<WrittenDbtTest> tests = dbtTestsOf(entity_, field, target_, job_.losses);
        const bool isConstrained = std::ranges::any_of(at(column)["constraints"].items(), [](yaml::Node constraint) {
            return constraint["type"].text() == "not_null";
        });
        if (field.required)
            std::erase_if(tests, [](const WrittenDbtTest& test) { return test.name == "not_null"; });
        if (field.required && !isConstrained)
            tests.insert(tests.begin(), {"not_null"});
        job_.losses.keep(field, entity_.key().size() > 1 ? "required unique"
                                                         : "required unique primaryKey primaryKeyPosition");
        return tests;
    }

    /// A model's own tests can name a column too.
    std::vector<ExistingDbtTest> testsLike(const QString& column, const Field& field, const QString& name) const {
        std::vector<ExistingDbtTest> tests = testsUnder(at(column));
        for (const ExistingDbtTest& test : testsUnder(at(model_)))
            if (test.argument("column_name").text().compare(field.name, Qt::CaseInsensitive) == 0)
                tests.push_back(test);
        std::erase_if(tests, [&](const ExistingDbtTest& test) { return test.name != name; });
        return tests;
    }

    void writeTest(const QString& column, const Field& field, const WrittenDbtTest& test) {
        const std::vector<ExistingDbtTest> alike = testsLike(column, field, test.name);
        const auto same =
            std::ranges::find_if(alike, [&](const auto& other) { return other.isAsStrictAs(test.config); });
        if (alike.empty()) {
            const QString key = at(column)["data_tests"] ? "data_tests" : at(column)["tests"] ? "tests" : testsKey_;
            append(column + '/' + key, test.entry(isFlat_), field);
        } else if (same == alike.end() || !bringInLine(*same, column, test)) {
            kept_[Tr::tr("the test %1").arg(test.name)] << field.path;
        }
    }

    /// Returns whether its arguments are now those of the contract.
    bool bringInLine(const ExistingDbtTest& existing, const QString& column, const WrittenDbtTest& test) {
        if (const yaml::Value* target = test.arguments.find("to"))
            return existing.argument("to").text().replace('"', '\'').contains(target->text.section('(', 1)) &&
                   existing.argument("field").text().compare(test.arguments.find("field")->text, Qt::CaseInsensitive) ==
                       0;
        const yaml::Value* wanted = test.arguments.find("values");
        if (!wanted)
            return true;
        const yaml::Node list = existing.argument("values");
        QStringList values;
        for (const yaml::Value& value : wanted->items)
            values << value.text;
        const QStringList written = list.texts();
        if (QSet(values.begin(), values.end()) == QSet(written.begin(), written.end()))
            return true;
        const QString pointer = list.pointer();
        if (!list.isList() || list.size() != written.size() || !yaml::isWithin(pointer, column) || isShared(pointer) ||
            holdsJinja(written.join(' ')) || existing.argument("quote"))
            return false;
        for (const QString& value : std::as_const(values))
            if (!written.contains(value))
                editor_.set(pointer + "/-", value);
        for (int i = int(written.size()) - 1; i >= 0; --i)
            if (!values.contains(written[i]))
                editor_.remove(yaml::pointerTo(pointer, i));
        return true;
    }

    yaml::Editor& editor_;
    QString model_;
    const Entity& entity_;
    ExportJob& job_;
    DbtDifferences& kept_;
    const SqlTarget& target_;
    QString testsKey_;
    bool isFlat_ = false;
};

} // namespace

void editDbtModel(yaml::Editor& editor, const QString& pointer, const Entity& entity, ExportJob& job,
                  DbtDifferences& kept) {
    DbtModelEdits(editor, pointer, entity, job, kept).run();
}

} // namespace mw::exchange
