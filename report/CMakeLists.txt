fuzz2048_embed(page.css page.js)
fuzz2048_library(report drawing.cpp html_report.cpp json_report.cpp junit_report.cpp story.cpp text_report.cpp
                 USES harness)
