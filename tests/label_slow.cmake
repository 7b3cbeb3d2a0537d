# CTest reads this once it knows the tests. One with "_slow" in its name gets that label too.
foreach(kind unit end_to_end)
    foreach(test IN LISTS ${kind}_tests_TESTS)
        if(test MATCHES "_slow")
            set_tests_properties(${test} PROPERTIES LABELS "${kind};slow")
        endif()
    endforeach()
endforeach()
