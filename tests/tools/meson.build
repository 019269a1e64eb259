executable('make-course', 'make-course.c', dependencies: test_support_dep)
