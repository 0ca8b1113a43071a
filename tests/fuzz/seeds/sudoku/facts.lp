#const n=4.
given(1,2,1). given(2,3,2).
given(3,2,3). given(4,3,3).
% r1c1=4
