weights = ['3x3.weights', '4x2.weights', '4x3.weights', '4x4.weights', '4x4-fours.weights']

install_data(weights, install_dir: pkgdatadir / 'weights')

# Programs that run from the build folder look for them there.
copied_weights = []
foreach name : weights
  copied_weights += import('fs').copyfile(name)
endforeach
