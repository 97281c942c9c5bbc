#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;
int N,M,A[51][51],cnt[4];
vector<pair<int,int>> pos;
int dx[]={0,-1,1,0,0},dy[]={0,0,0,-1,1};
void init(){
  int x=(N+1)/2,y=x,d=0,len=1; int sx[]={0,1,0,-1},sy[]={-1,0,1,0};
  while(1){
    for(int t=0;t<2;t++){
      for(int i=0;i<len;i++){
        x+=sx[d];y+=sy[d];
        if(y<1) return;
        pos.push_back({x,y});
      }
      d=(d+1)%4;
    }
    len++;
  }
}
int &at(int i){ return A[pos[i].first][pos[i].second]; }
void magic(int d,int s){
  int c=(N+1)/2;
  for(int i=1;i<=s;i++){
    A[c+dx[d]*i][c+dy[d]*i]=0;
  }
}
void pull(){
  int j=0;
  for(int i=0;i<N*N-1;i++){
    if(at(i)==0) continue;
    int v=at(i);
    at(i)=0;
    at(j++)=v;
  }
}
bool bomb(){
  bool f=false;
  for(int i=0,j;i<N*N-1&&at(i);i=j){
    for(j=i;j<N*N-1&&at(j)==at(i);j++);
    if(j-i>=4){
      cnt[at(i)]+=j-i;
      for(int k=i;k<j;k++) at(k)=0;
      f=true;
    }
  }
  return f;
}
void change(){
  vector<int> v;
  for(int i=0,j;i<N*N-1&&at(i);i=j){
    for(j=i;j<N*N-1&&at(j)==at(i);j++);
    v.push_back(j-i);
    v.push_back(at(i));
  }
  if(v.at(0)) memset(A,0,sizeof A);
  for(int i=0;i<(int)v.size()&&i<N*N-1;i++)
    at(i)=v[i];
}
int main(){
  scanf("%d %d",&N,&M);
  for(int i=1;i<=N;i++) for(int j=1;j<=N;j++) scanf("%d",&A[i][j]);
  init();
  while(M--){
    int d,s; scanf("%d %d",&d,&s);
    magic(d,s);
    while(1){
      pull();
      if(!bomb()) break;
    }
    change();
  }
  printf("%d\n",cnt[1]+2*cnt[2]+3*cnt[3]);
}
