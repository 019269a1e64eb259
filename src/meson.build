# One static library for each layer. A layer can only use what its dependencies name.
subdir('rules')
subdir('model')
subdir('store')
subdir('settings')
subdir('controller')
subdir('ui')
subdir('cli')
