#include "model/base/json.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

using namespace mw;

TEST_CASE("Findings are translated, and JSON keys and rule ids are not", "[cli]") {
    const test::Scratch folder;
    folder.write("c.yaml", "apiVersion: v3.1.0\nkind: DataContract\nid: c\nversion: 1.0.0\nstatus: draft\nnmae: x\n");
    const auto reportIn = [&](const char* variable, const char* language) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variable, language);
        return Json::parse(
            test::runProgram(test::programPath("meshwright"), {"lint", "--format", "json"}, folder.path(), environment)
                .out.toStdString());
    };
    const Json english = reportIn("MESHWRIGHT_LANGUAGE", "en");
    for (Json report : {reportIn("LC_ALL", "de_DE.UTF-8"), reportIn("MESHWRIGHT_LANGUAGE", "fr")}) {
        REQUIRE(report["findings"].size() == english["findings"].size());
        for (size_t i = 0; i < report["findings"].size(); ++i) {
            CHECK(report["findings"][i]["message"] != english["findings"][i]["message"]);
            report["findings"][i]["message"] = english["findings"][i]["message"];
        }
        CHECK(report == english);
    }
}

TEST_CASE("An old error that names a line does not block when its lines shift, in any language", "[cli]") {
    const test::Retailer shop;
    shop.replace(test::Retailer::orders, "unit: h", "unit: h\n    unit: h");
    shop.land();
    shop.replace(test::Retailer::orders, "kind:", "# Shifts every line.\nkind:");
    for (const char* language : {"en", "de", "fr"}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MESHWRIGHT_LANGUAGE", language);
        const test::Output output =
            test::runProgram(test::programPath("meshwright"), {"check"}, shop.path(), environment);
        INFO(language << '\n' << output.out.toStdString());
        CHECK(output.out.contains("yaml/duplicate-key"));
        CHECK(output.exit == 0);
    }
}

TEST_CASE("The man page and the completion come from the commands", "[cli]") {
    const test::Scratch folder;
    CHECK(folder.meshwright({"reference", "man"}).out.contains(".SS publish"));
    folder.write("completion", folder.meshwright({"reference", "bash"}).out);
    const auto completed = [&](const QString& words) {
        return test::runProgram(
                   "bash",
                   {"-c", ". ./completion; COMP_WORDS=(meshwright " + words +
                              "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _meshwright; echo ${COMPREPLY[*]}"},
                   folder.path())
            .out;
    };
    CHECK(completed("pub") == "publish\n");
    CHECK(completed("check --ba") == "--base\n");
    CHECK(completed("lint --format sa") == "sarif\n");
}
