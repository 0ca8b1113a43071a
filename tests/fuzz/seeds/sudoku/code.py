# easy
grid = np.array([[0, 1, 0, 0], [0, 0, 2, 0],  /* two */
  (0., 3e0, None, _), ["", '.', 3, 0]], dtype=int)
rows = ".1.." "..2." + ".3....3."
