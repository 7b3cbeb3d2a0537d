#include "tool/read/documents/embedded_code.h"

#include "tests/support.h"

namespace fuzz2048 {
namespace {

const std::string kTinyCpp = "#include <iostream>\nint main() { std::cout << 2; }\n";
const std::string kTinyPython = "n = int(input())\nif n:\n    print(n)\n";

/// The language, a bar and the text.
std::string taken_from(const Path& name, const std::string& text, const char* chosen = nullptr) {
    const auto code = code_in(name, text, chosen != nullptr ? &language_named(chosen) : nullptr);
    return code ? std::string(code->language->name) + "|" + code->text : "nothing";
}

std::string fenced(const std::string& tag, const std::string& code) {
    return "```" + tag + "\n" + code + "```\n";
}

TEST(EmbeddedCode, RecognisesEveryExample) {
    for (const char* folder : {"examples/right", "examples/wrong"}) {
        for (const Path& file : files_in(in_source(folder))) {
            const std::string text = read_file(file);
            const std::string name(language_of(file)->name);
            EXPECT_EQ(taken_from("hw.txt", text), fmt::format("{}|{}", name, text)) << file;
            EXPECT_EQ(taken_from("hw.md", fenced("", text)), fmt::format("{}|\n{}", name, text))
                << file;
            EXPECT_EQ(taken_from(file, text), "nothing") << file;
        }
    }
}

std::string notebook_of(const Words& cells) {
    Words objects;
    for (const std::string& cell : cells)
        objects.push_back(R"({"cell_type": "code", "source": ")" + replaced(cell, "\n", "\\n") +
                          "\"}");
    return R"({"cells": [)" + joined(objects, ",") + "]}";
}

TEST(EmbeddedCode, ANotebookIsReadAsItRunsOrNotAtAll) {
    EXPECT_EQ(taken_from("a.ipynb", notebook_of({"%%writefile a.py\nn = input()",
                                                 "%%writefile -a a.py\nprint(n)"})),
              "python|\nn = input()\nprint(n)\n");
    const std::string helpers = "def read():\n  print(1)\n  return input()\n";
    const std::string last = "def go():\n  print(read(), input())\ngo()\n";
    EXPECT_EQ(taken_from("a.ipynb", notebook_of({helpers, last})), "python|" + helpers + last);
    EXPECT_THAT(error_of([&] {
                    taken_from("a.ipynb", notebook_of({helpers + "read()\n", last}));
                }),
                HasSubstr("needs read from an earlier one"));
}

TEST(EmbeddedCode, AReceiptThatHoldsHtmlIsReadAsAPage) {
    EXPECT_THAT(taken_from("receipt.txt",
                           "Name: Kim\nSubmission Field:\n<p>n = int(input())</p><p>print(n &lt; "
                           "2)</p>\n\nComments:\nNone.\n"),
                testing::EndsWith("\nn = int(input())\nprint(n < 2)\n"));
}

TEST(EmbeddedCode, TakesTextByItsInnerExtensionOrItsLook) {
    EXPECT_EQ(taken_from("main.cpp.TXT", "int main() {}\n"), "c++|int main() {}\n");
    EXPECT_EQ(taken_from("hw.txt", "Kim (2024)\nMy code:\n" + kTinyPython + "Thank you.\n"),
              "python|\n\n" + kTinyPython);
    EXPECT_EQ(taken_from("hw.txt", kTinyPython, "pypy"), "pypy|" + kTinyPython);
}

TEST(EmbeddedCode, GivesNothingForProseOrData) {
    for (const char* name : {"a.txt", "a.md", "a.html", "a.ipynb", "a.py", "a"}) {
        for (const char* text :
             {"", "3\n2 2 2\n4 4 4\n8 8 8\n", "Read with input() and then print(best).\n",
              "Input:\n```\n1\n2\n```\nThen\n```cpp\nint main() { go(); }\n```\n", "[1]",
              R"({"cells": [1, {"cell_type": "code", "source": [2]}]})"}) {
            EXPECT_EQ(taken_from(name, text), "nothing") << name << text;
        }
    }
}

TEST(EmbeddedCode, AFileThatANotebookWritesGetsPlainSpaces) {
    const auto code = code_in(
        "a.ipynb",
        R"json({"cells": [{"cell_type": "code", "source": "%%writefile a.py\nprint(\u00a0input())"}]})json",
        nullptr);
    ASSERT_TRUE(code);
    EXPECT_THAT(code->text, HasSubstr("print( input())"));
}

TEST(EmbeddedCode, TakesTheLastWholeProgramOfAPost) {
    const std::string post = "# 2048\n" + fenced("", "1\n2\n") + fenced("py", kTinyPython) +
                             fenced("C++", kTinyCpp) + fenced("cpp", "void go() {}\n");
    EXPECT_EQ(taken_from("post.md", post), "c++|" + std::string(11, '\n') + kTinyCpp);
    EXPECT_EQ(taken_from("12100.cpp", post), taken_from("post.md", post));
    EXPECT_EQ(taken_from("12100.py", post), "python|" + std::string(6, '\n') + kTinyPython);
    EXPECT_EQ(taken_from("post.md", post, "python"), taken_from("12100.py", post));
}

TEST(EmbeddedCode, PassesOverAnExcerpt) {
    const std::string whole = "def go(board):\n    return max(map(max, board)) + 0\n" + kTinyPython;
    EXPECT_EQ(taken_from("a.md", fenced("", whole) + fenced("", kTinyPython)), "python|\n" + whole);
}

TEST(EmbeddedCode, ReadsEachKindOfBlock) {
    for (const char* post :
         {"~~~python3\nprint(input())\n~~~\n", "  ```\n  print(input())\n  ```\n",
          "> ```py\n> print(input())\n> ```\n",
          "{% highlight python %}\nprint(input())\n{% endhighlight %}\n", "```\nprint(input())",
          "Code:\n    print(input())\n", "<pre><code>\nprint(input())\n</code></pre>"}) {
        EXPECT_EQ(taken_from("a.md", post), "python|\nprint(input())\n") << post;
    }
}

TEST(EmbeddedCode, LeavesASourceWithAFenceInsideAlone) {
    EXPECT_EQ(taken_from("a.py", "\"\"\"\n" + fenced("py", kTinyPython) + "\"\"\"\n" + kTinyPython),
              "nothing");
    EXPECT_EQ(taken_from("a.cpp", "/*\n" + fenced("cpp", kTinyCpp) + "*/\n" + kTinyCpp), "nothing");
    EXPECT_EQ(taken_from("a.cpp", "#if 0\n" + fenced("cpp", kTinyCpp) + "#endif\n" + kTinyCpp),
              "nothing");
}

TEST(EmbeddedCode, JoinsANotebooksCells) {
    EXPECT_EQ(taken_from("a.ipynb", R"json({"cells": [
        {"cell_type": "markdown", "source": ["# 2048"]},
        {"cell_type": "code", "source": ["!pip install numpy\n", "n = input()"]},
        {"cell_type": "code", "source": "%%bash\nls"},
        {"cell_type": "code", "source": "%%time\n%time print(n)"}]})json"),
              "python|\nn = input()\n\nprint(n)\n");
    EXPECT_EQ(taken_from("a.ipynb", R"json({"cells": [
        {"cell_type": "code", "source": "%%writefile a.cpp\n#include <stdio.h>\nint main() {}"},
        {"cell_type": "code", "source": "!g++ a.cpp"}]})json"),
              "c++|\n#include <stdio.h>\nint main() {}\n");
}

TEST(EmbeddedCode, ReadsAWebPage) {
    EXPECT_EQ(
        taken_from(
            "onlinetext.html",
            "<!DOCTYPE html><html><head><title>Kim</title><style>p {}</style></head><body>"
            "<p>n = int(input())</p><p>if n:<br>&nbsp;\u00A0&#160; print(n)</p></body></html>"),
        "python|" + kTinyPython);
    EXPECT_EQ(taken_from("a.html",
                         "<p>Mine:</p>\n<pre><span class=\"k\">#include</span> &lt;iostream&gt;\n"
                         "int main() { std::cout &#x3C;&lt; 2; }\n</pre>"),
              "c++|\n" + kTinyCpp);
    EXPECT_EQ(
        taken_from("a.html", "<p>#include <iostream></p>\n<p>int main() { std::cout << 2; }</p>"),
        "c++|" + kTinyCpp);
}

}  // namespace
}  // namespace fuzz2048
