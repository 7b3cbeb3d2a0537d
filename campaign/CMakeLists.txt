fuzz2048_library(campaign USES store submissions)
